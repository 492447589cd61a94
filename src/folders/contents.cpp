#include "folders/contents.hpp"

#include "io/whole_text.hpp"
#include "text/strings.hpp"
#include "text/windows_1253.hpp"

namespace plegma {

Contents::Contents(const Folder& folder) : folder_(folder), paths_(folder.paths()) {
  std::sort(paths_.begin(), paths_.end());
  settings_ = yaml("problem.yaml");
  const Yaml constants = settings_["constants"];
  for (const std::string& name : constants.keys()) {
    const Yaml constant = constants[name];
    constants_[name] = constants_[name + ".value"] =
        (constant.is_map() ? constant["value"] : constant).text();
    if (!constant.is_map()) continue;
    for (const std::string& form : constant.keys())
      constants_[std::string(name).append(".").append(form)] = constant[form].text();
  }
}

std::vector<std::string> Contents::below(std::string_view prefix) const {
  const auto first = std::lower_bound(paths_.begin(), paths_.end(), prefix);
  return {first, std::find_if_not(first, paths_.end(), [&](const std::string& path) {
            return path.starts_with(prefix);
          })};
}

std::string Contents::text(const std::string& path) const {
  constexpr std::size_t kLargestMb = 16;
  std::string text = read_decoded(*folder_.open(path), (kLargestMb << 20) + 1);
  if (text.size() <= kLargestMb << 20) return with_constants(std::move(text));
  throw Error(say(kTooLarge, shown(path), kLargestMb));
}

std::string Contents::with_constants(std::string text) const {
  if (constants_.empty()) return text;
  // In one pass, so that no value is itself filled in.
  std::string filled;
  std::size_t done = 0;
  for (std::size_t end = 0; (end = text.find("}}", done)) != std::string::npos; done = end + 2) {
    const std::string_view piece = std::string_view(text).substr(done, end - done);
    const std::size_t start = piece.rfind("{{");
    const auto constant = start == std::string_view::npos
                              ? constants_.end()
                              : constants_.find(std::string(piece.substr(start + 2)));
    if (constant == constants_.end()) {
      filled.append(piece).append("}}");
    } else {
      filled.append(piece.substr(0, start)).append(constant->second);
    }
  }
  return filled.append(text, done);
}

Yaml Contents::yaml(const std::string& path) const {
  return folder_.has(path) ? Yaml(Path(folder_.name()) / path, as_utf8(text(path))) : Yaml();
}

std::string Contents::shown(const std::string& path) const {
  return printable((Path(folder_.name()) / path).native());
}

void Contents::refuse(const std::string& path, const Text& feature) const {
  throw Error(in_symbols("{0}: {1}", shown(path), unsupported(feature)));
}

Text unsupported(const Text& feature) {
  return say({"not supported: {0}", "δεν υποστηρίζεται: {0}"}, feature);
}

}  // namespace plegma
