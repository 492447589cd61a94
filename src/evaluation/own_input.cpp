#include "evaluation/own_input.hpp"

#include <cstdlib>

#include "model/in_memory.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// Passes on another source, and keeps what it read.
class RecordingSource final : public Source {
 public:
  RecordingSource(Source& original, std::string& record)
      : Source(original.name()), original_(original), record_(record) {}

  std::size_t read(char* into, std::size_t most) override {
    const std::size_t count = original_.read(into, most);
    record_.append(into, count);
    return count;
  }

 private:
  Source& original_;
  std::string& record_;
};

class NullSink final : public Sink {
 public:
  void write(std::string_view /*bytes*/) override {}
};

bool can_solve(const Problem& problem) {
  return !problem.lack_of(Part::solution) && problem.referee() == nullptr;
}

}  // namespace

// It is solved as it is read, so that an error has its file and line, and endless input is refused.
OwnInput::OwnInput(const Problem& problem, Source& source)
    : problem_(problem), name_(source.name()) {
  if (!can_solve(problem)) {
    text_ = read_input(source);
    return;
  }
  RecordingSource recording(source, text_);
  NullSink nowhere;
  Budget budget;
  if (const NoAnswer reason = problem.solve(recording, nowhere, "", budget)) {
    throw Error(say({"{0} has no answer: {1}", "το {0} δεν έχει απάντηση: {1}"}, printable(name_),
                    *reason));
  }
  for (const Text& note : recording.notes()) source.add_note(note);
}

std::string OwnInput::normalized(std::optional<std::string_view> style) const {
  std::string best = problem_.normalize(text_, style.value_or(""));
  if (style) return best;
  // Styles differ in their spaces.
  const auto distance = [&](const std::string& text) {
    return std::abs(count_in(text, ' ') - count_in(text_, ' '));
  };
  for (const std::string& other : problem_.description().styles) {
    std::string text = problem_.normalize(text_, other);
    if (distance(text) < distance(best)) best = std::move(text);
  }
  return best;
}

bool OwnInput::is_past_the_contests_limits() const {
  // A folder that has solved it has said so itself, in its validator's words.
  const bool is_unasked = !can_solve(problem_) && problem_.has_validator();
  return (is_unasked || !problem_.is_external(Part::tests)) &&
         !problem_.is_legal(problem_.normalize(text_, ""));
}

}  // namespace plegma
