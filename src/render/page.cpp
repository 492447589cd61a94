#include "render/page.hpp"

#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "render/html.hpp"
#include "render/web_files.hpp"

namespace plegma {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kReplayKind = "replay";

constexpr std::array<std::pair<const char*, Phrase>, 16> kWords{{
    {"first", {"First", "Αρχή"}},
    {"back", {"Step back", "Βήμα πίσω"}},
    {"play", {"Play", "Έναρξη"}},
    {"pause", {"Pause", "Παύση"}},
    {"forward", {"Step forward", "Βήμα μπροστά"}},
    {"last", {"Last", "Τέλος"}},
    {"slider", {"Position in the replay", "Θέση στην αναπαραγωγή"}},
    {"zoomIn", {"Zoom in", "Μεγέθυνση"}},
    {"zoomOut", {"Zoom out", "Σμίκρυνση"}},
    {"smallNotes", {"zoom in to see it", "φαίνεται με μεγέθυνση"}},
    {"legend", {"Legend", "Υπόμνημα"}},
    {"keys",
     {"Keys: Space plays and pauses, ← and → step, Home and End jump.",
      "Πλήκτρα: Space για έναρξη και παύση, ← και → για βήμα, Home και End για τα άκρα."}},
    {"choose",
     {"Choose a square to see more about it.", "Διάλεξε ένα τετράγωνο για να δεις περισσότερα."}},
    {"route", {"A route to it:", "Μια διαδρομή προς αυτό:"}},
    {"noRoute",
     {"There is no route to show at this moment.",
      "Δεν υπάρχει διαδρομή για εμφάνιση αυτή τη στιγμή."}},
    {"shuttle", replay::kShuttle},
}};

Json to_json(const std::optional<Square>& square) {
  return square ? Json{square->row, square->column} : Json();
}

class Encoder {
 public:
  Encoder(const replay::Replay& story, Language language) : story_(story), language_(language) {}

  Json document(const Text& title) {
    Json page{
        {"title", title.in(language_)},
        {"firstNumber", story_.first_number},
        {"hasAxes", story_.has_axes},
        {"notesTitle", story_.notes_title.in(language_)},
        {"mistake",
         story_.mistake ? Json(say(replay::kMistake, *story_.mistake).in(language_)) : Json()},
        {"featuredRoute", story_.featured_route},
        {"remarks", Json::array()},
        {"steps", Json::array()},
        {"facts", Json::array()}};
    for (const auto& [key, phrase] : kWords)
      page["words"][key] = say(phrase, "{0}", "{1}").in(language_);
    for (const auto& [text, moment] : story_.remarks) {
      page["remarks"].push_back(
          {{"text", text.in(language_)}, {"frame", first_frame_from(moment)}});
    }
    if (story_.strip) {
      page["strip"] = {{"title", story_.strip->title.in(language_)},
                       {"items", story_.strip->items}};
    }
    for (const replay::Look& look : story_.looks) page["looks"].push_back(encode(look));
    for (const auto& [note, sentence] : story_.cell_facts)
      page["facts"].push_back(Json::array({note, sentence.in(language_)}));
    // Moments go as strings: JavaScript's numbers cannot hold 10^18 exactly.
    for (const replay::Step& step : story_.steps) {
      page["steps"].push_back({step.previous, to_json(step.square), std::to_string(step.moment),
                               to_json(step.shuttle)});
    }
    for (std::size_t index = 0; index < story_.frames.size(); ++index)
      page["frames"].push_back(encode_frame(index));
    page["palette"] = palette_;
    return page;
  }

 private:
  std::size_t first_frame_from(std::uint64_t moment) const {
    std::size_t index = 0;
    while (index + 1 < story_.frames.size() && story_.frames[index].moment < moment) ++index;
    return index;
  }

  Json encode(const replay::Look& look) const {
    return {{"role", class_of(look.role)},
            {"example", look.example},
            {"icon", look.icon ? Json(*look.icon) : Json()},
            {"meaning", say(look.meaning).in(language_)}};
  }

  Json encode_frame(std::size_t index) {
    const replay::Frame& frame = story_.frames[index];
    const Text position = frame.moment > story_.last_moment
                              ? say({"the end", "τέλος"})
                              : say(story_.position, frame.moment, story_.last_moment);
    Json encoded{{"caption", frame.caption.in(language_)}, {"position", position.in(language_)}};
    if (story_.strip) encoded["stripLength"] = frame.moment;
    if (index > 0 && frame.moment > story_.frames[index - 1].moment + 1) {
      encoded["gap"] =
          say(story_.moments_left_out, story_.frames[index - 1].moment + 1, frame.moment - 1)
              .in(language_);
    }
    if (frame.slide) {
      encoded["slide"] = {{"from", to_json(frame.slide->from)},
                          {"direction", to_json(frame.slide->direction)},
                          {"hit", to_json(frame.slide->hit)}};
    }
    for (const replay::Panel& panel : frame.panels) encoded["panels"].push_back(encode(panel));
    return encoded;
  }

  /// A cell is its place in the palette, as few cells are different.
  Json encode(const replay::Panel& panel) {
    Json encoded{{"title", panel.title}, {"rows", panel.rows}, {"columns", panel.columns}};
    for (const replay::Cell& cell : panel.cells) {
      const auto [entry, is_new] = places_.try_emplace({cell.look, cell.text}, places_.size());
      if (is_new) palette_.push_back({cell.look, cell.text});
      encoded["cells"].push_back(entry->second);
      if (!story_.steps.empty()) encoded["routes"].push_back(cell.route);
    }
    return encoded;
  }

  const replay::Replay& story_;
  Language language_;
  std::map<std::pair<int, std::string>, std::size_t> places_;
  Json palette_;
};

}  // namespace

Json replay_data(const replay::Replay& story, const Text& title, Language language) {
  return Encoder(story, language).document(title);
}

std::string replay_page(const replay::Replay& story, const Text& title, Language language) {
  const std::string body = std::string(embedded_text(web_files(), "replay.html")) +
                           data_element("replay", replay_data(story, title, language).dump());
  return whole_page({.kind = kReplayKind,
                     .title = title.in(language),
                     .styles = {"board.css", "replay.css"},
                     .scripts = {"board.js", "replay.js", "replay_page.js"}},
                    body, language);
}

bool is_replay_page(std::string_view start) {
  return is_page_of_kind(kReplayKind, start);
}

}  // namespace plegma
