// Where a class's results go, and the records by which a later run skips what is done.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace plegma {

constexpr std::string_view kPagesFolder = "pages";

/// Its functions may be called from several threads at once.
class GradeStore {
 public:
  GradeStore() = default;
  GradeStore(const GradeStore&) = delete;
  GradeStore& operator=(const GradeStore&) = delete;
  virtual ~GradeStore() = default;

  /// A key is a plain file name.
  virtual std::optional<std::string> record(const std::string& key) = 0;
  virtual void keep_record(const std::string& key, std::string_view text) = 0;

  virtual void write(const std::string& path, std::string_view bytes) = 0;

  /// Copies the results of earlier runs to a safe place, as this one is about to lose some.
  virtual void keep_earlier_results() = 0;
};

}  // namespace plegma
