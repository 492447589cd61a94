// What C and C++ share: the preprocessor, GCC and its sanitizers.
#pragma once

#include "languages/language.hpp"
#include "syntax/outline.hpp"

namespace plegma {

inline constexpr EditRules kCEditRules{
    .operators = kBraceOperators,
    .often_mixed = kBraceOftenMixed,
    .alike = kBraceAlike,
    .wider_types = "int long_long double,short int,char int,float double,unsigned int,bool int",
    .types =
        "int long short unsigned signed ll ull lli size_t int32_t int64_t uint32_t uint64_t,"
        "double float ld,char,bool,"
        "pair map set tuple queue stack priority_queue unordered_map unordered_set",
    .absolute_of_real = "fabs",
    .end_line = R"(__builtin_putchar('\n');)",  // which needs no header
    .end_line_as_shown = R"(putchar('\n');)",
    .widening = "1LL * ",
    .narrowing =
        "long long int=int|long long=int|long int=int|long =int "
        "|int64_t=int32_t|%lld=%d|%ld=%d|0LL=0|1LL=1|0ll=0|1ll=1|LLONG_=INT_",
    .end_of_input = "EOF",
    .has_characters = true,
    .clear_array = "memset({0}, 0, sizeof {0});",
    .statement = {"{{ if (!plegma_in({0}, {1})) {{", "}} else if (plegma_in({0}, {0})) {{",
                  "}} }}"},
    .condition = {"(!plegma_in({0}, {1}) && (", ") || plegma_in({0}, {0}) && (", "))"},
    .value = {"(!plegma_in({0}, {1}) ? (", ") : plegma_in({0}, {0}) ? (", ") : ({0}))"}};

inline constexpr FileRules kCFileRules{
    .path_calls =
        "fopen freopen fopen64 freopen64 fopen_s freopen_s _wfopen _wfreopen open _open openat "
        "creat _creat ifstream ofstream fstream wifstream wofstream wfstream basic_ofstream "
        "basic_fstream remove _wremove unlink _unlink unlinkat rmdir _rmdir mkdir _mkdir mkfifo "
        "link truncate chmod _chmod chown utime opendir mkstemp mkdtemp",
    .with_path_second = "fopen_s freopen_s openat unlinkat",
    .path_sources =
        "getenv _wgetenv environ argv __argv __FILE__ getcwd _getcwd realpath _fullpath readlink "
        "getpwuid tmpnam tempnam P_tmpdir GetTempPath GetTempPathA GetModuleFileName "
        "GetModuleFileNameA GetEnvironmentVariable GetEnvironmentVariableA",
    .outside_calls =
        "system _wsystem popen _popen fork execl execlp execle execv execvp execve posix_spawn "
        "posix_spawnp _spawnl _spawnv _execl _execv chdir _chdir fchdir rename symlink tmpfile "
        "syscall socket shm_open dlopen nftw",
    .outside_names =
        "filesystem WinExec ShellExecute ShellExecuteA ShellExecuteW CreateProcess CreateProcessA "
        "CreateProcessW CreateFile CreateFileA CreateFileW DeleteFile DeleteFileA DeleteFileW "
        "MoveFile MoveFileA MoveFileW MoveFileEx MoveFileExA CopyFile CopyFileA CopyFileW "
        "CreateDirectory CreateDirectoryA CreateDirectoryW RemoveDirectory RemoveDirectoryA "
        "RemoveDirectoryW SetCurrentDirectory SetCurrentDirectoryA SetCurrentDirectoryW "
        "SHFileOperation SHFileOperationA HKEY LoadLibrary LoadLibraryA LoadLibraryW"};

constexpr std::string_view kReadFile = R"(freopen("{0}", "r", stdin);)";
constexpr std::string_view kWriteFile = R"(freopen("{0}", "w", stdout);)";

class CFamily : public SourceLanguage {
 public:
  using SourceLanguage::SourceLanguage;

  std::string_view compile_options_on_windows(std::string_view source) const override;
  bool has_entry_point(const SourceCode& code) const override;
  std::vector<NamedFile> files_named_by(const SourceCode& code) const override;
};

class GccInstruments : public Instruments {
 public:
  Program checked_build(const Program& program, const CheckOptions& options) const override;
  std::vector<Fault> faults_in(const RunResult& run, std::string_view source_name) const override;
  std::optional<Program> cured_build(const Program& program, const Fault& fault) const override;
  Program sampled_build(const Program& program, bool is_optimised) const override;
  Program plain_build(const Program& program) const override;
  Program edited_build(const Program& program, std::string source) const override;
  Program batch_build(const Program& program, std::string source) const override;
  std::optional<BatchBuild> judged_batch_build(const Program& program) const override;
  Program traced_build(const Program& program) const override;

 protected:
  /// `header` is the probe's, which `instrument` makes the source call.
  static Program traced_with(const Program& program, const std::string& header,
                             Insertions (*instrument)(const OutlinedCode&));
};

class CFamilyAdvice : public Advice {
 public:
  bool may_be_culprit(const Fault& fault, std::string_view declaration) const override;
  std::optional<Text> describe(const Fault& fault) const override;
  bool starts_a_process(const SourceCode& code, std::size_t token) const override;
  std::vector<Explanation> objections_on_windows(const SourceCode& code) const override;
};

}  // namespace plegma
