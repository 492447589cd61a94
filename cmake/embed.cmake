# Writes OUTPUT, a source file that holds each of FILES (paths below ROOT) as a string.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" text)
  string(REGEX REPLACE "^src/" "" name "${path}")
  string(APPEND entries "    Asset{\"${name}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"model/assets.hpp\"

using namespace std::string_view_literals;

std::span<const plegma::Asset> plegma::all_assets() {
  static constexpr Asset kAssets[] = {
${entries}  };
  return kAssets;
}
")
