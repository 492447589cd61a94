#include "platform/joined_runs.hpp"

#include <algorithm>
#include <array>
#include <future>
#include <mutex>

#include "util/core/stopwatch.hpp"
#include "platform/pipes.hpp"
#include "platform/system.hpp"

namespace plegma {
namespace {

/// For so long both must be seen waiting, with no word between them. Windows tells less of why a
/// program is idle.
constexpr double kSecondsToBeStuck = kIsWindows ? 0.7 : 0.3;
/// Of the partner's own time, for the words of a program that has failed.
constexpr double kSecondsToCatchUp = 2;

struct Side {
  explicit Side(bool is_by_name)
      : input(make_pipe(ProgramPipe::Direction::to_program, is_by_name)),
        output(make_pipe(ProgramPipe::Direction::from_program, is_by_name)) {}

  ProgramPipe input;
  ProgramPipe output;
  bool has_ended = false;
  bool must_stop = false;
  bool floods = false;
  bool is_end_withheld = false;  // all that is left of its input is the end
  double seconds_used = 0;
  int waiting_looks = 0;  // in a row, since the last word
  double seconds_waiting = 0;
  Stopwatch since_last_look;

  bool is_quiet() const { return has_ended || seconds_waiting >= kSecondsToBeStuck; }

  void count_from_now() {
    waiting_looks = 0;
    seconds_waiting = 0;
  }
};

class Joining {
 public:
  explicit Joining(const JoinOptions& options)
      : options_(options), partner_(options.is_partner_by_name) {}

  JoinedRuns run(const JoinedRun& program, const JoinedRun& partner) {
    const std::shared_ptr<void> one_core = keep_to_one_core();
    const auto beside = [](auto job) { return std::async(std::launch::async, job); };
    std::array<std::future<void>, 3> helpers;
    try {
      helpers[0] = beside([&] { carry(program_, partner_); });
      helpers[1] = beside([&] { carry(partner_, program_); });
      helpers[2] = beside([&] { run_partner(partner); });
      runs_.program = program(joint_of(program_));
    } catch (...) {
      end(program_, &partner_);
      if (!helpers[2].valid()) end(partner_, nullptr);
      throw;
    }
    end(program_, nullptr);
    for (std::future<void>& helper : helpers) helper.get();
    runs_.program_floods = program_.floods;
    return std::move(runs_);
  }

 private:
  Joint joint_of(Side& side) {
    return {{side.input.theirs.number(), side.input.name},
            {side.output.theirs.number(), side.output.name},
            [this, &side](Joint::Look look) { note(side, look); },
            [this, &side] {
              const std::lock_guard lock(mutex_);
              return side.must_stop;
            }};
  }

  void run_partner(const JoinedRun& partner) {
    try {
      runs_.partner = partner(joint_of(partner_));
    } catch (...) {
      end(partner_, &program_);
      throw;
    }
    // Its input stays open a while longer, to count what is left in it.
    const FileHandle input = std::move(partner_.input.theirs);
    end(partner_, options_.settles(runs_.partner) ? &program_ : nullptr);
    std::array<char, 1 << 16> block{};
    for (std::ptrdiff_t count = 0;
         input.number() >= 0 &&
         (count = read_some(input.number(), block.data(), block.size())) > 0;)
      runs_.unread += static_cast<std::size_t>(count);
  }

  void end(Side& side, Side* to_stop) {
    const std::lock_guard lock(mutex_);
    side.has_ended = true;
    if (to_stop != nullptr) to_stop->must_stop = true;
    if (&side == &program_ && !runs_.program.report.ended_well())
      time_to_give_up_ = partner_.seconds_used + kSecondsToCatchUp;
    release(side.input);
    release(side.output);
    if (side.is_end_withheld) side.input.ours = FileHandle();
  }

  void carry(Side& from, Side& to) {
    relay(from.output, to.input, [&](std::string_view words) { return record(from, words); });
    const std::lock_guard lock(mutex_);
    to.count_from_now();
    to.is_end_withheld = !to.has_ended && (to.must_stop || (&to == &partner_ && time_to_give_up_));
    if (!to.is_end_withheld) to.input.ours = FileHandle();
  }

  bool record(Side& from, std::string_view words) {
    const std::lock_guard lock(mutex_);
    Transcript& transcript = runs_.transcript;
    const bool is_programs = &from == &program_;
    if ((is_programs ? transcript.said : transcript.heard).size() > kMostTranscriptMb << 20) {
      from.floods = from.must_stop = true;
      if (!is_programs) program_.must_stop = true;
      return false;
    }
    transcript.add(is_programs, words);
    program_.count_from_now();
    partner_.count_from_now();
    return true;
  }

  void note(Side& side, Joint::Look look) {
    // A look that comes late may have found its side waiting only for Plegma.
    constexpr double kLongestGap = 0.1;
    const std::lock_guard lock(mutex_);
    side.seconds_used = look.seconds_used;
    side.seconds_waiting +=
        std::min(std::exchange(side.since_last_look, {}).seconds(), kLongestGap);
    ++side.waiting_looks;
    if (!look.is_waiting) side.count_from_now();
    if (time_to_give_up_) {
      // The first look may be from before the last words.
      partner_.must_stop = partner_.must_stop || partner_.seconds_used > *time_to_give_up_ ||
                           (partner_.is_end_withheld && partner_.waiting_looks > 2);
    } else if (program_.is_quiet() && partner_.is_quiet()) {
      runs_.was_stuck = !program_.has_ended;
      program_.must_stop = partner_.must_stop = true;
    }
  }

  const JoinOptions& options_;
  std::mutex mutex_;  // guards the rest, but for each run's own result
  Side program_{false};
  Side partner_;
  std::optional<double> time_to_give_up_;  // on the partner's clock, once the program has failed
  JoinedRuns runs_;
};

}  // namespace

void Transcript::add(bool is_programs, std::string_view words) {
  if (words.empty()) return;
  std::string& text = is_programs ? said : heard;
  text += words;
  if (turns.empty() || turns.back().is_programs != is_programs) turns.push_back({is_programs, 0});
  turns.back().end = text.size();
}

void Transcript::take_back(std::size_t bytes) {
  said.resize(said.size() - std::min(bytes, said.size()));
  std::size_t start = 0;  // of the program's next turn
  std::size_t heard_until = 0;
  for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
    if (turn->is_programs && turn->end > said.size()) {
      turn->end = said.size();
      turns.erase(start == said.size() ? turn : turn + 1, turns.end());
      return heard.resize(heard_until);
    }
    (turn->is_programs ? start : heard_until) = turn->end;
  }
}

JoinedRuns run_joined(const JoinedRun& program, const JoinedRun& partner,
                      const JoinOptions& options) {
  return Joining(options).run(program, partner);
}

}  // namespace plegma
