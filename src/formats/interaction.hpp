// What makes a problem more than input and output: an interactor, several passes, or a grader.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// From `type`, `validation` and `validation_passes`.
void read_kind(const Yaml& settings, Description& about);

/// Throws Error if the problem's kind needs an interactor that is not there, or rules out its `io`.
void require_interactor(const Contents& contents, const Layout& layout);

/// Reads the .interaction files below `prefix` into the description, and gives their paths.
std::vector<std::string> read_sample_dialogues(const Contents& contents, std::string_view prefix,
                                               Layout& layout);

/// A plain folder's grader.* or stub.* for each language, with the headers beside them.
void read_graders(const Contents& contents, Layout& layout);

struct KattisLanguage {
  std::string_view code;
  std::string_view extension;
};
constexpr auto kKattisLanguages = std::to_array<KattisLanguage>({{"c", ".c"},
                                                                 {"cpp", ".cpp"},
                                                                 {"java", ".java"},
                                                                 {"pascal", ".pas"},
                                                                 {"python3", ".py"},
                                                                 {"default", ""}});

/// A Kattis package's include/.
void read_included_files(const Contents& contents, Layout& layout);

/// The samples as files of a new folder. In an interactive problem each is a dialogue, in which the
/// input is the jury's part, and an interactor to complete comes with them.
std::map<std::string, std::string> files_of_samples(const std::vector<ShownSample>& samples,
                                                    bool is_interactive, Language language);

/// What to tell whoever gets that interactor.
constexpr Phrase kHowToStartInteractive{
    "The problem is interactive. `run` replays the samples until you complete interactor.py, and "
    "add an input for it as 1.in.",
    "Το πρόβλημα είναι διαδραστικό. Το `run` αναπαράγει τα παραδείγματα, μέχρι να ολοκληρώσεις το "
    "interactor.py και να προσθέσεις μια είσοδο για αυτό ως 1.in."};

/// Whether it is that interactor, still marked as unfinished.
bool is_unfinished(const JuryProgram& interactor);

}  // namespace plegma
