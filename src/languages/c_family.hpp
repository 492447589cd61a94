// What C and C++ share: the preprocessor, GCC and its sanitizers.
#pragma once

#include "languages/language.hpp"

namespace plegma {

class CFamily : public SourceLanguage {
 public:
  using SourceLanguage::SourceLanguage;

  bool has_entry_point(const SourceCode& code) const override;
  std::vector<NamedFile> files_named_by(const SourceCode& code) const override;
  bool takes_units() const override { return true; }
  Program checked_build(const Program& program, const CheckOptions& options) const override;
  std::optional<Fault> fault_in(const RunResult& run, std::string_view source_name) const override;
  Program sampled_build(const Program& program, bool is_optimised) const override;
  Program plain_build(const Program& program) const override;
  Program quick_build(const Program& program, std::string source) const override;
  bool may_be_culprit(const Fault& fault, std::string_view declaration) const override;
  bool starts_a_process(const SourceCode& code, std::size_t place) const override;
};

}  // namespace plegma
