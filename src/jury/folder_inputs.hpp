// Which inputs are legal for a folder's problem, and how new ones are made: by its own programs, by
// the description in its problem.yaml, or by both.
#pragma once

#include "jury/jury.hpp"

namespace plegma {

/// Its functions may be called from several threads at once.
class FolderInputs {
 public:
  FolderInputs(const Folder& folder, const Layout& layout, const Jury& jury)
      : folder_(folder), layout_(layout), jury_(jury) {}

  /// Whether its author has said which inputs are legal.
  bool is_stated() const;

  /// These two are as for a Problem.
  std::vector<int> validate(std::string_view input, const Source& source) const;
  bool is_legal(std::string_view input) const;

  /// Takes out the inputs that a batch does not show to be legal. They are given by their places.
  void keep_legal(std::span<const Printed> attempts, std::vector<std::size_t>& places,
                  const std::function<bool()>& is_cancelled) const;

  /// Why the input is illegal by what is stated. Nothing if it is legal in some subtask.
  std::optional<Text> objection_to(std::string_view input) const;

  /// Why the test is illegal in one of the subtasks that it belongs to; nothing if it is legal in
  /// them all.
  std::optional<Text> objection_to_test(const FolderTest& test) const;

  /// For the whole problem. It is made once, as finding the largest inputs is a search.
  std::optional<Generator> generator() const;

  /// Within the limits of one subtask, from 1.
  std::optional<Generator> generator(int subtask) const;

  std::vector<Candidate> simpler_inputs(std::string_view input) const;

 private:
  /// The description, unless it is a guess and a validator knows better; or null.
  const input_format::Description* binding_description() const;
  std::optional<Text> objection_of_validators(std::string_view input) const;
  void require_sound_validators() const;
  void generate_ahead(const std::vector<SizeAndSeed>& calls) const;
  std::string generate(SizeAndSeed call) const;
  /// The folder's own generator if it has one, and else the description's.
  std::optional<Generator> own_generator_or(std::optional<Generator> described) const;

  const Folder& folder_;
  const Layout& layout_;
  const Jury& jury_;
  mutable std::mutex mutex_;  // guards the next two
  mutable bool has_sound_validators_ = false;
  mutable std::optional<Generator> generator_;
  mutable std::mutex ahead_mutex_;
  mutable std::map<SizeAndSeed, std::string> made_ahead_;  // each is taken out when it is asked for
};

}  // namespace plegma
