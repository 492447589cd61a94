#include "languages/c_family.hpp"

#include "languages/mingw.hpp"
#include "languages/program.hpp"
#include "platform/system.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {

bool CFamily::has_entry_point(const SourceCode& code) const {
  for (std::size_t token = 0; token < code.tokens().size(); ++token) {
    if (code.at(token) == "main" && code.at(token + 1) == "(") return true;
  }
  return any_in(code.directives(),
                [](const Token& macro) { return contains_any(macro.text, {" main("}); });
}

std::vector<NamedFile> CFamily::files_named_by(const SourceCode& code) const {
  std::vector<NamedFile> files;
  for (const Token& directive : code.directives()) {
    const std::size_t open = directive.text.find('"');
    const std::size_t close = directive.text.find('"', open + 1);
    if (close != std::string::npos &&
        trimmed(std::string_view(directive.text).substr(1, open - 1)) == "include") {
      files.push_back(
          {directive.text.substr(open + 1, close - open - 1), directive.offset + open + 1});
    }
  }
  return files;
}

// A plain array's fault would have come with its column.
bool CFamilyAdvice::may_be_culprit(const Fault& /*fault*/, std::string_view declaration) const {
  return contains_any(declaration, {"vector", "string", "deque", "array", "*"});
}

std::optional<Text> CFamilyAdvice::describe(const Fault& fault) const {
  if (fault.kind != Fault::Kind::overflow || fault.detail.empty()) return std::nullopt;
  const std::string operation = as_code(fault.detail);
  if (fault.name != "int") {
    return say({"{0} does not fit in {1}. If the statement asks for a remainder, take it after "
                "every step; otherwise look for a value that should not be so large.",
                "Το {0} δεν χωράει σε {1}. Αν η εκφώνηση ζητά υπόλοιπο, πάρε το μετά από κάθε "
                "πράξη· αλλιώς ψάξε για τιμή που δεν θα έπρεπε να είναι τόσο μεγάλη."},
               operation,
               as_code(contains_any(fault.name, {"long long"}) ? "long long" : fault.name));
  }
  const Text remedy = contains_any(fault.detail, {"*"})
                          ? say({"Use `long long`, and start a product with `1LL *`.",
                                 "Χρησιμοποίησε `long long`, και ξεκίνα το γινόμενο με `1LL *`."})
                          : say({"Use `long long`.", "Χρησιμοποίησε `long long`."});
  return say({"{0} does not fit in an `int`, which ends at 2,147,483,647. {1}",
              "Το {0} δεν χωράει σε `int`, που φτάνει έως 2.147.483.647. {1}"},
             operation, remedy);
}

bool CFamilyAdvice::starts_a_process(const SourceCode& code, std::size_t token) const {
  return is_one_of(code.at(token), {"system", "popen", "fork"}) && code.at(token + 1) == "(";
}

}  // namespace plegma
