#include "classroom/outcome.hpp"

#include <nlohmann/json.hpp>

#include "formats/names.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kFormat = "plegma grades 1";

Text in_both(const Json& english, const Json& greek) {
  return {english.get<std::string>(), greek.get<std::string>()};
}

std::optional<int> number_or_none(const Json& value) {
  return value.is_null() ? std::nullopt : std::optional(value.get<int>());
}

/// The stored report has all that `outcome_of` takes from an evaluation, but for the gists.
void read_report(const Json& english, const Json& greek, Outcome& outcome) {
  outcome.report = {english.dump(), greek.dump()};
  outcome.score = english.at("score");
  for (const Json& subtask : english.at("subtasks"))
    outcome.subtask_scores.push_back(subtask.at("score"));
  for (const Json& test : english.at("tests")) {
    ++outcome.tests;
    outcome.verdicts.emplace_back(test.at("name"), test.at("verdict"));
    outcome.tests_passed += test.at("verdict") == "AC" ? 1 : 0;
    if (test.value("checker_crashed", false)) outcome.checker_crashes.push_back(test.at("name"));
  }
  if (!english.at("compile_error").is_null())
    outcome.compile_error = in_both(english.at("compile_error"), greek.at("compile_error"));
  for (const Json& finding : english.at("findings")) {
    const Json& translated = greek.at("findings").at(outcome.findings.size());
    outcome.findings.push_back({finding.at("code"),
                                in_both(finding.at("message"), translated.at("message")),
                                number_or_none(finding.at("line")), !finding.at("test").is_null(),
                                finding.value("incidental", false)});
  }
  for (const Json& assumption : english.value("assumptions", Json::array())) {
    const Json& translated = greek.at("assumptions").at(outcome.assumptions.size());
    outcome.assumptions.push_back(in_both(assumption.at("message"), translated.at("message")));
  }
  for (const Json& lead : english.value("leads", Json::array())) {
    outcome.leads.push_back(
        in_both(lead.at("message"), greek.at("leads").at(outcome.leads.size()).at("message")));
  }
  if (const Json note = english.value("search_note", Json()); !note.is_null())
    outcome.search_note = in_both(note, greek.at("search_note"));
  outcome.next_hint = number_or_none(english.at("next_hint"));
}

Example read_example(const Json& stored) {
  Example example;
  example.test = stored.at("test");
  example.is_shrunk = stored.at("is_shrunk");
  example.is_wrong_answer = stored.at("is_wrong_answer");
  example.reason = in_both(stored.at("reason").at("en"), stored.at("reason").at("el"));
  example.trace = stored.value("trace", "");
  for (const Json& remark : stored.value("remarks_on_trace", Json::array()))
    example.remarks_on_trace.push_back(in_both(remark.at(0), remark.at(1)));
  example.has_texts = stored.contains("input");
  if (!example.has_texts) return example;
  example.input = stored.at("input");
  example.output = stored.at("output");
  example.comparison.answer = stored.at("answer");
  stored.at("in_output").get_to(example.comparison.in_output);
  stored.at("in_answer").get_to(example.comparison.in_answer);
  std::erase_if(example.comparison.in_output,
                [&](std::size_t at) { return at > example.output.size(); });
  std::erase_if(example.comparison.in_answer,
                [&](std::size_t at) { return at > example.comparison.answer.size(); });
  if (!stored.contains("dialogue")) return example;
  const std::string& dialogue = example.comparison.dialogue.emplace(stored.at("dialogue"));
  if (const Json& place = stored.at("in_dialogue"); !place.is_null())
    example.comparison.in_dialogue = std::min(place.get<std::size_t>(), dialogue.size());
  return example;
}

}  // namespace

Text Outcome::Note::title() const {
  if (gist.empty()) return title_of_finding(code);
  return in_symbols("{0}: {1}", title_of_finding(code), gist);
}

bool Outcome::Note::is_cause() const {
  return has_test && !is_incidental && (line || code != code::kWrongLogic);
}

const Outcome::Note* Outcome::cause() const {
  return compile_error && !findings.empty() ? findings.data()
                                            : find_by(findings, &Note::is_cause, true);
}

Text Outcome::remark() const {
  if (not_judged)
    return is_unsettled ? say({"not judged: {0}", "δεν κρίθηκε: {0}"}, *not_judged) : *not_judged;
  if (!checker_crashes.empty()) {
    return say({"the checker crashed on its output, which counts as wrong, in: {0}",
                "ο ελεγκτής κατέρρευσε με την έξοδό του, που μετρά ως λάθος, στα: {0}"},
               list_of_names(checker_crashes, 5));
  }
  if (awaits_findings) return findings_are_to_come();
  if (compile_error) return title_of_finding(code::kCompileError);
  if (const Note* const note = cause()) {
    return note->line ? say({"{0}, line {1}", "{0}, γραμμή {1}"}, note->title(), *note->line)
                      : note->title();
  }
  return example ? example->reason : Text();
}

Text findings_are_to_come() {
  return say({"the findings are still to come", "τα ευρήματα δεν είναι ακόμη έτοιμα"});
}

std::string format_outcome(const Outcome& outcome) {
  Json record{{"format", kFormat},
              {"report",
               {{"en", Json::parse(outcome.report.in(Language::english))},
                {"el", Json::parse(outcome.report.in(Language::greek))}}},
              {"behaviour", outcome.behaviour},
              {"gists", Json::array()},
              {"example", nullptr}};
  if (outcome.awaits_findings) record["awaits_findings"] = true;
  for (const Outcome::Note& note : outcome.findings)
    record["gists"].push_back({note.gist.in(Language::english), note.gist.in(Language::greek)});
  if (const std::optional<Example>& example = outcome.example) {
    record["example"] = {{"test", example->test},
                         {"is_shrunk", example->is_shrunk},
                         {"is_wrong_answer", example->is_wrong_answer},
                         {"reason",
                          {{"en", example->reason.in(Language::english)},
                           {"el", example->reason.in(Language::greek)}}}};
    if (!example->trace.empty()) record["example"]["trace"] = example->trace;
    for (const Text& remark : example->remarks_on_trace) {
      record["example"]["remarks_on_trace"].push_back(
          {remark.in(Language::english), remark.in(Language::greek)});
    }
    if (example->has_texts) {
      record["example"].update({{"input", example->input},
                                {"output", example->output},
                                {"answer", example->comparison.answer},
                                {"in_output", example->comparison.in_output},
                                {"in_answer", example->comparison.in_answer}});
    }
    if (const Comparison& comparison = example->comparison; comparison.dialogue) {
      record["example"].update(
          {{"dialogue", *comparison.dialogue},
           {"in_dialogue", comparison.in_dialogue ? Json(*comparison.in_dialogue) : Json()}});
    }
  }
  return record.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::optional<Outcome> parse_outcome(std::string_view text) {
  try {
    const Json record = Json::parse(text);
    if (record.at("format") != kFormat) return std::nullopt;
    Outcome outcome;
    read_report(record.at("report").at("en"), record.at("report").at("el"), outcome);
    outcome.behaviour = record.at("behaviour");
    outcome.awaits_findings = record.value("awaits_findings", false);
    const Json gists = record.value("gists", Json::array());
    for (std::size_t index = 0; index < std::min(gists.size(), outcome.findings.size()); ++index)
      outcome.findings[index].gist = in_both(gists.at(index).at(0), gists.at(index).at(1));
    if (!record.at("example").is_null()) outcome.example = read_example(record.at("example"));
    return outcome;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

Text title_of_finding(std::string_view code) {
  struct Title {
    std::string_view code;
    Phrase words;
  };
  static constexpr auto kTitles = std::to_array<Title>({
      {code::kOutOfBounds, {"Index outside an array", "Θέση εκτός ορίων πίνακα"}},
      {code::kBadPointer, {"Bad pointer", "Άκυρος δείκτης"}},
      {code::kUninitialised, {"Value that was never set", "Τιμή που δεν αρχικοποιήθηκε"}},
      {code::kOverflow, {"Overflow", "Υπερχείλιση"}},
      {code::kDivisionByZero, {"Division by zero", "Διαίρεση με το μηδέν"}},
      {code::kMissingReturn, {"Missing return", "Λείπει το return"}},
      {code::kException, {"Uncaught exception", "Εξαίρεση χωρίς χειρισμό"}},
      {code::kEndlessRecursion, {"Endless recursion", "Ατέρμονη αναδρομή"}},
      {code::kEndlessLoop, {"Endless loop", "Ατέρμονος βρόχος"}},
      {code::kTooSlow, {"Method too slow", "Πολύ αργή μέθοδος"}},
      {code::kSlowIo, {"Slow input or output", "Αργή είσοδος ή έξοδος"}},
      {code::kTooMuchMemory, {"Too much memory", "Υπερβολική μνήμη"}},
      {code::kExtraOutput,
       {"Right answers, with extra output", "Σωστές απαντήσεις με περιττή έξοδο"}},
      {code::kOutputForm, {"Right answers in the wrong form", "Σωστές απαντήσεις σε λάθος μορφή"}},
      {code::kKnownBug, {"Known bug", "Γνωστό λάθος"}},
      {code::kWrongLogic, {"Wrong logic", "Λάθος στη λογική"}},
      {code::kBadRead, {"A read that fails", "Ανάγνωση που αποτυγχάνει"}},
      {code::kLeftoverState,
       {"Values left over from an earlier case", "Τιμές που έμειναν από προηγούμενη περίπτωση"}},
      {code::kMissingOutput,
       {"Part of the answer is never printed", "Μέρος της απάντησης δεν τυπώνεται ποτέ"}},
      {code::kMissingFlush, {"Output that is never flushed", "Έξοδος χωρίς flush"}},
      {code::kWrongSignature,
       {"A function that does not fit the grader", "Συνάρτηση που δεν ταιριάζει με τον grader"}},
      {code::kVaries,
       {"Answers that vary from run to run", "Απαντήσεις που αλλάζουν από εκτέλεση σε εκτέλεση"}},
      {code::kNotPortable, {"Wrong files for input or output", "Λάθος αρχεία εισόδου ή εξόδου"}},
      {code::kWarning, {"Suspicious code", "Ύποπτος κώδικας"}},
      {code::kCompileError, {"Compile error", "Σφάλμα μεταγλώττισης"}},
  });
  const Title* const title = find_by(kTitles, &Title::code, code);
  return title != nullptr ? say(title->words) : to_text(code);
}

}  // namespace plegma
