#include "languages/language.hpp"

#include "languages/program.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {

namespace {

Syntax with_rules(Syntax syntax, const EditRules& editing, const FileRules& files) {
  syntax.edit_rules = editing;
  syntax.file_rules = files;
  return syntax;
}

}  // namespace

SourceLanguage::SourceLanguage(const Toolchain& tools, Syntax lexical, const LanguageTraits& habits,
                               const EditRules& editing, const FileRules& files,
                               const Instruments& builds, const Advice& words)
    : toolchain(tools),
      syntax(with_rules(lexical, editing, files)),
      traits(habits),
      instruments(builds),
      advice(words) {}

int SourceLanguage::likelihood(const Path& file, std::string_view /*source*/) const {
  return is_listed(lower_case(file.extension()), toolchain.extensions) ? 2 : 0;
}

SourceNames SourceLanguage::names_for(const Path& file, std::string_view /*source*/) const {
  const std::string name = file.filename();
  // A leading '-' or '@' would be read as an option.
  return {(name.starts_with('-') || name.starts_with('@') ? "_" : "") + name, ""};
}

std::optional<Path> SourceLanguage::unit_name(const Path& file, const SourceCode& unit,
                                              const SourceCode& /*program*/) const {
  return toolchain.takes_units && !has_entry_point(unit) ? std::optional(file) : std::nullopt;
}

std::vector<const SourceLanguage*> languages_of(const Path& file, std::string_view source) {
  std::vector<const SourceLanguage*> languages;
  for (const SourceLanguage* language : all_languages()) {
    if (language->likelihood(file, source) > 0) languages.push_back(language);
  }
  std::sort(languages.begin(), languages.end(),
            [&](const SourceLanguage* left, const SourceLanguage* right) {
              return left->likelihood(file, source) > right->likelihood(file, source);
            });
  return languages;
}

bool is_source_file(const Path& file) {
  return !languages_of(file, "").empty();
}

SourceCode code_of(const Path& file, std::string text) {
  const SourceLanguage& language =
      *languages_of(is_source_file(file) ? file : "header.cpp", text).front();
  return {std::move(text), language.syntax};
}

const SourceLanguage& language_of(const SourceCode& code) {
  const auto syntax_of = [](const SourceLanguage* language) { return &language->syntax; };
  return **find_by(all_languages(), syntax_of, &code.syntax());
}

std::optional<std::string> standard_named(std::string_view name, const SourceLanguage& language) {
  const std::string_view standards = language.toolchain.standards;
  if (standards.empty() || name.size() < 2) return std::nullopt;
  const std::string pluses = contains_any(standards, {"++"}) ? "++" : "";
  const std::string whole =
      lower_case((name.size() == 2 ? "gnu" + pluses : "") + std::string(name));
  const std::string dialect = whole.substr(0, whole.size() - 2);
  const bool is_name =
      is_digit(whole[dialect.size()]) && (dialect == "c" + pluses || dialect == "gnu" + pluses);
  return is_name ? std::optional(whole) : std::nullopt;
}

bool has_standard(std::span<const SourceLanguage* const> languages, std::string_view name) {
  return any_in(languages, [&](const SourceLanguage* language) {
    return standard_named(name, *language).has_value();
  });
}

std::string title_of_standard(std::string_view standard) {
  return replaced(std::string(standard), "gnu", "C");
}

}  // namespace plegma
