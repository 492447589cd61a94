// Standard output for results and standard error for notes, in the user's language.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "model/budget.hpp"
#include "platform/encoding.hpp"
#include "platform/file_streams.hpp"
#include "render/terminal.hpp"

namespace plegma::cli {

class Console final : public Sink {
 public:
  explicit Console(Language language) : language_(language) {}

  Language language() const { return language_; }

  void write(std::string_view bytes) override;

  /// Each of these writes one message, and ends its line.
  void print(const Text& result);
  void note(const Text& remark);
  /// After an empty line.
  void print_apart(const Text& result);

  /// Only on a terminal.
  void clear_screen();

  /// Keeps a source's notes for `show_notes`, so that they come after any error in it.
  void keep_notes(const Source& source);
  void show_notes();

  /// Replaces the progress line, a few times a second at most, and only on a terminal.
  /// Long work calls this often, so this is also where Ctrl-C throws Interrupted.
  void progress(const Text& state);
  /// The same, however soon after the last: for the start of a long silence.
  void progress_now(const Text& state);
  void clear_progress();

  /// A budget that shows how much of it is spent.
  Budget budget(double seconds);

  /// Results are coloured on a terminal, unless NO_COLOR is set.
  TerminalStyle style() const;

 private:
  Language language_;

  std::vector<Text> kept_notes_;
  std::chrono::steady_clock::time_point next_progress_;
  bool shows_progress_ = false;
};

/// Standard input can be read only once, so at most one of the paths may be "-".
void require_one_standard_input(std::initializer_list<std::optional<std::string>> paths);

/// A file that the user named. Its notes reach the console when it is closed.
class UserFile {
 public:
  UserFile(Console& console, const std::string& path)
      : console_(console), file_(std::make_unique<FileSource>(path)) {}
  UserFile(const UserFile&) = delete;
  UserFile& operator=(const UserFile&) = delete;
  ~UserFile() { console_.keep_notes(file_); }

  Source& source() { return file_; }

 private:
  Console& console_;
  UnicodeSource file_;
};

}  // namespace plegma::cli
