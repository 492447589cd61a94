#include "util/core/stopwatch.hpp"
#include "cli/common_options.hpp"
#include "formats/companion.hpp"
#include "formats/interaction.hpp"
#include "platform/http_listener.hpp"
#include "platform/saving.hpp"
#include "platform/signals.hpp"
#include "platform/system_errors.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {
namespace {

constexpr Operand kInbox{"FOLDER", Operand::Count::optional};
constexpr Option kPort{
    "port",
    "N",
    {"where to listen (default: a free one of the extension's ports)",
     "σε ποια θύρα ακούει (προεπιλογή: μια ελεύθερη από τις θύρες της επέκτασης)"}};
constexpr Option kOnce{
    "once",
    "",
    {"stop after one problem, or one contest", "σταματά μετά από ένα πρόβλημα ή έναν διαγωνισμό"}};

constexpr std::size_t kLargestMessageMb = 16;

/// A browser names the sender of every POST, and no page can pose as an extension. A program that
/// is no browser names none.
bool is_from_a_page(const HttpRequest& request) {
  const auto [first, end] = request.headers.equal_range("origin");
  return std::any_of(first, end, [](const auto& header) {
    const std::string scheme = header.second.substr(0, header.second.find("://"));
    return !is_listed(scheme, "chrome-extension moz-extension safari-web-extension");
  });
}

class Receiver {
 public:
  Receiver(Path folder, const CommandLine& line, Console& console)
      : folder_(std::move(folder)), line_(line), console_(console) {}

  HttpHandler handler() {
    return {kLargestMessageMb << 20, [this](const HttpRequest& request) { return admit(request); },
            [this] {
              console_.note(say({"A message of more than {0} MB was refused.",
                                 "Απορρίφθηκε ένα μήνυμα άνω των {0} MB."},
                                kLargestMessageMb));
            },
            [this](const HttpRequest& request) { return take(request); }};
  }

  /// Whether all that one click sends has come, or the rest is not coming.
  bool has_whole_batch() const {
    constexpr double kSecondsForTheNext = 10;
    return received_ > 0 &&
           (received_ >= batch_size_ || since_last_.seconds() > kSecondsForTheNext);
  }

  bool has_saved_any() const { return has_saved_any_; }

 private:
  HttpStatus admit(const HttpRequest& request) {
    if (!is_from_a_page(request))
      return request.method == "POST" ? HttpStatus::ok : HttpStatus::not_allowed;
    if (!std::exchange(has_refused_a_page_, true))
      console_.note(say(
          {"A request from a web page was refused.", "Απορρίφθηκε ένα αίτημα από ιστοσελίδα."}));
    return HttpStatus::forbidden;
  }

  HttpStatus take(const HttpRequest& request) {
    HttpStatus on_error = HttpStatus::bad_request;
    try {
      const ReceivedProblem problem = read_companion_message(request.body, console_.language());
      received_ = problem.batch == std::exchange(batch_, problem.batch) ? received_ + 1 : 1;
      batch_size_ = problem.batch_size;
      since_last_ = {};
      on_error = HttpStatus::failed;
      save(problem);
      return HttpStatus::ok;
    } catch (const Error& error) {
      console_.note(
          say({"Nothing was saved: {0}.", "Δεν αποθηκεύτηκε τίποτα: {0}."}, error.message()));
      return on_error;
    }
  }

  void save(const ReceivedProblem& problem) {
    const auto [folder, is_new] = save_received(problem, folder_);
    has_saved_any_ = true;
    const Text saved =
        is_new ? say({"{0} is saved. Samples: {1}.", "Το {0} αποθηκεύτηκε. Παραδείγματα: {1}."},
                     quote(problem.name), problem.samples)
               : say({"{0} is already there, and is left as it is.",
                      "Το {0} υπάρχει ήδη και μένει όπως είναι."},
                     quote(problem.name));
    if (problem.is_interactive && is_new) console_.note(say(kHowToStartInteractive));
    // With "./", it is not taken for an option.
    const Path path = folder.text().starts_with('-') ? "." / folder : folder;
    console_.print(
        say({"{0} Write your program, and then:\n    plegma run {1} mine.cpp{2}{3}",
             "{0} Γράψε το πρόγραμμά σου και έπειτα:\n    plegma run {1} mine.cpp{2}{3}"},
            saved, shell_word(path.text()),
            problem.samples == 0 && !problem.is_interactive ? " my.in" : "", language_flag(line_)));
  }

  const Path folder_;
  const CommandLine& line_;
  Console& console_;
  std::string batch_;
  std::size_t batch_size_ = 0;
  std::size_t received_ = 0;  // of that batch
  Stopwatch since_last_;
  bool has_saved_any_ = false;
  bool has_refused_a_page_ = false;
};

Exit receive(const CommandLine& line, Console& console) {
  const Path folder = line.text(kInbox).value_or(".");
  std::vector<int> ports(kCompanionPorts.begin(), kCompanionPorts.end());
  if (const auto port = line.whole_number(kPort, {1, 65'535})) ports = {static_cast<int>(*port)};
  HttpListener listener(ports);
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) fail_to_write(folder.text(), error.value());
  require_writable_parent(resolved(folder) / "problem", folder);

  console.note(say({"Listening on port {0}. Open a problem in your browser, and click Competitive "
                    "Companion's green plus. Ctrl-C stops.",
                    "Αναμονή στη θύρα {0}. Άνοιξε ένα πρόβλημα στον περιηγητή σου και πάτησε το "
                    "πράσινο συν του Competitive Companion. Σταμάτα με Ctrl-C."},
                   listener.port()));
  Receiver receiver(folder, line, console);
  const HttpHandler handler = receiver.handler();
  while (!line.has(kOnce) || !receiver.has_whole_batch()) {
    listener.serve(handler);
    throw_if_interrupted();
  }
  return receiver.has_saved_any() ? Exit::done : Exit::unusable;
}

constexpr std::array kReceiveOperands{kInbox};
constexpr std::array kReceiveOptions{kPort, kOnce};

}  // namespace

extern constexpr Command kReceive{
    "receive",
    kReceiveOperands,
    {"Take problems from your browser.", "Παίρνει προβλήματα από τον περιηγητή σου."},
    {"It listens for the browser extension Competitive Companion, and writes each problem's "
     "samples and limits to a new folder, under FOLDER or the current one. It listens on this "
     "machine alone, refuses web pages and messages of over 16 MB, and replaces nothing.",
     "Ακούει την επέκταση περιηγητή Competitive Companion και γράφει τα παραδείγματα και τα όρια "
     "κάθε προβλήματος σε νέο φάκελο, μέσα στο FOLDER ή στον τρέχοντα. Ακούει μόνο σε αυτόν τον "
     "υπολογιστή, απορρίπτει ιστοσελίδες και μηνύματα άνω των 16 MB και δεν αντικαθιστά τίποτα."},
    kReceiveOptions,
    "plegma receive practice",
    receive};

}  // namespace plegma::cli
