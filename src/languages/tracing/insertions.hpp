// Text to put into a source, for its traced build. Every token stays on its line, so an error in
// that build names the insertions that caused it. They are left out, and the rest is built again.
#pragma once

#include "syntax/source_code.hpp"

namespace plegma {

class Insertions {
 public:
  enum class Place { before, instead, after };
  /// What the text records. A site's text for values is the first to be left out.
  enum class Purpose { value, step };

  /// The code must outlive this.
  explicit Insertions(const SourceCode& code) : code_(code) {}

  /// A site is the text for one statement or declaration. Sites nest in the order of their start:
  /// at one token, an earlier site's text stands outside a later one's.
  void start_site() { ++site_; }

  /// To the current site. The text must have no line feed.
  void add(Place place, std::size_t token, std::string text, Purpose purpose);

  /// The source with all that is not left out.
  std::string write() const;

  /// For each line, leaves out the values of the sites that have any there; or else all of the
  /// sites that have text there. False if nothing was left out.
  bool leave_out(const std::vector<int>& lines);

 private:
  struct Piece {
    std::size_t token;
    Place place;
    int site;
    Purpose purpose;
    std::string text;
  };

  const SourceCode& code_;
  std::vector<Piece> pieces_;
  int site_ = 0;
};

}  // namespace plegma
