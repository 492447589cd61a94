#include "export/graders.hpp"

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {

std::vector<GraderUse> uses_of(const std::vector<GraderFiles>& graders) {
  std::vector<GraderUse> uses;
  for (const SourceLanguage* language : all_languages()) {
    const GraderFiles* const grader = graders_for(*language, graders);
    if (grader == nullptr || grader->files.empty()) continue;
    const ProgramFile file{.path = "", .source = "", .grader = grader->files};
    const SourceNames names = names_with_grader({"?", ""}, file, *language);
    SourceFiles sources = grader->files;
    std::erase_if(sources, [](const SourceFile& each) { return !is_source_file(each.name); });
    const bool is_driver = names.entry != names.file;
    uses.push_back({*language, *grader, sources.size() == 1 ? sources.front().name : "",
                    is_driver ? names.entry : "", names.main_class, is_driver ? names.file : "",
                    takes_pipe_names(grader->files)});
  }
  return uses;
}

}  // namespace plegma
