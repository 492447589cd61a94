#include "platform/windows/process.hpp"

#include <map>

#include "platform/files.hpp"
#include "platform/machine.hpp"
#include "platform/windows/plain_path.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// As the C library reads it back: backslashes are doubled only before a quote.
std::wstring as_one_word(std::wstring_view word) {
  if (!word.empty() && word.find_first_of(L" \t\n\"&|<>^(),;=*?") == std::wstring_view::npos)
    return std::wstring(word);
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t letter : word) {
    if (letter == L'"') text.append(backslashes + 1, L'\\');
    backslashes = letter == L'\\' ? backslashes + 1 : 0;
    text += letter;
  }
  return text.append(backslashes, L'\\') + L'"';
}

class Environment {
 public:
  Environment() {
    wchar_t* const block = GetEnvironmentStringsW();
    for (const wchar_t* entry = block; *entry != 0; entry += std::wcslen(entry) + 1) set(entry);
    FreeEnvironmentStringsW(block);
  }

  void set(const std::wstring& entry) {
    std::wstring name = entry.substr(0, entry.find(L'=', 1));
    _wcsupr(name.data());
    entries_[name] = entry;
  }

  void add_to_path(const Path& first, const Path& last) {
    std::wstring folders = entries_.contains(L"PATH") ? entries_[L"PATH"].substr(5) : L"";
    if (!first.empty()) folders.insert(0, native(first) + L";");
    if (!last.empty()) folders += L";" + native(last);
    set(L"PATH=" + folders);
  }

  std::wstring block() const {
    std::wstring block;
    for (const auto& [name, entry] : entries_) block += entry + L'\0';
    return block;
  }

 private:
  std::map<std::wstring, std::wstring> entries_;  // by name in capitals, as Windows sorts them
};

Environment environment_for(const Command& command, const Path& folder, bool is_script) {
  Environment environment;
  // As on a real judge: English, UTF-8, and the names by which a program knows where it is.
  for (const wchar_t* entry :
       {L"LC_ALL=C", L"LANGUAGE=C", L"PYTHONUTF8=1", L"ONLINE_JUDGE=1", L"EVAL=1"})
    environment.set(entry);
  environment.set(L"PYTHONUNBUFFERED=");  // which would hide a missing flush
  // Otherwise `py` would download a Python as soon as it is asked whether there is one.
  environment.set(L"PYTHON_MANAGER_AUTOMATIC_INSTALL=false");
  for (const wchar_t* name : {L"TMP=", L"TEMP="}) environment.set(name + native(folder));
  static const Path stand_in = spelled_without_spaces(own_program());  // see `serve_if_helper`
  if (!is_script) environment.set(L"COMSPEC=" + native(stand_in));
  for (const std::string& entry : command.environment) environment.set(wide(entry));
  return environment;
}

/// What a process is to have from its first instant.
class Attributes {
 public:
  Attributes(const StandardHandles& handles, HANDLE job)
      : inherited_{handles.input, handles.output}, job_(job) {
    if (handles.errors != handles.output) inherited_.push_back(handles.errors);
    for (HANDLE each : inherited_)
      SetHandleInformation(each, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &bytes);
    memory_.resize(bytes);
    if (InitializeProcThreadAttributeList(list(), 2, 0, &bytes) == 0 ||
        !add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited_.data(), inherited_.size()) ||
        !add(PROC_THREAD_ATTRIBUTE_JOB_LIST, &job_, 1))
      throw_last_error("UpdateProcThreadAttribute");
  }
  Attributes(const Attributes&) = delete;
  Attributes& operator=(const Attributes&) = delete;
  ~Attributes() { DeleteProcThreadAttributeList(list()); }

  LPPROC_THREAD_ATTRIBUTE_LIST list() {
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory_.data());
  }

 private:
  bool add(DWORD_PTR attribute, HANDLE* handles, std::size_t count) {
    return UpdateProcThreadAttribute(list(), 0, attribute, static_cast<void*>(handles),
                                     count * sizeof(HANDLE), nullptr, nullptr) != 0;
  }

  std::vector<HANDLE> inherited_;
  HANDLE job_;
  std::vector<char> memory_;
};

}  // namespace

Process start_process(const Command& command, const Path& folder, const StandardHandles& handles,
                      HANDLE job, const Path& libraries) {
  Path program = absolute_path(folder / command.executable());
  std::wstring line = as_one_word(native(program));
  for (const std::string& argument : command.arguments) line += L" " + as_one_word(wide(argument));
  const bool is_script = is_listed(lower_case(program.extension()), ".bat .cmd");
  Environment environment = environment_for(command, folder, is_script);
  // A compiler's parts need the DLLs that lie beside it.
  environment.add_to_path(
      std::holds_alternative<Tool>(command.program) ? program.parent_path() : Path(), libraries);
  if (is_script) {
    program = real_shell();
    line = L"cmd.exe /d /q /s /c \"" + line + L'"';
  }

  Attributes attributes(handles, job);
  STARTUPINFOEXW startup{};
  startup.lpAttributeList = attributes.list();
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
  startup.StartupInfo.hStdInput = handles.input;
  startup.StartupInfo.hStdOutput = handles.output;
  startup.StartupInfo.hStdError = handles.errors;
  PROCESS_INFORMATION started{};
  // With our console it would get Ctrl-C and the keyboard, and could clear or recolour the screen.
  constexpr DWORD kFlags =
      CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  std::wstring block = environment.block();
  if (CreateProcessW(native(program).c_str(), line.data(), nullptr, nullptr, TRUE, kFlags,
                     block.data(), native(folder).c_str(), &startup.StartupInfo, &started) == 0)
    return {{}, {}, GetLastError()};
  return {owned(started.hProcess), owned(started.hThread)};
}

Path real_shell() {
  std::wstring folder(MAX_PATH, 0);
  folder.resize(GetSystemDirectoryW(folder.data(), MAX_PATH));
  return Path(narrow(folder)) / "cmd.exe";
}

}  // namespace plegma
