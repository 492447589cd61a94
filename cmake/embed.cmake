# Writes OUTPUT, a source file whose FUNCTION gives each of FILES (paths below ROOT) as a string.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" text)
  string(APPEND entries "    {\"${path}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"util/embedded.hpp\"

using namespace std::string_view_literals;

namespace ${NAMESPACE} {
EmbeddedFiles ${FUNCTION}() {
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
}
")
