#include <nlohmann/json.hpp>

#include "report/trace_report.hpp"

namespace plegma {
namespace {

using Json = nlohmann::ordered_json;

std::string function_at(const OutlinedCode& source, const Step& step) {
  const Function* const function = source.function_around(step.line);
  return function != nullptr ? function->name : "";
}

/// Null is unset, and a string is a scalar.
Json page_value(const Value& value) {
  constexpr std::array kKinds{"", "", "", "array", "list", "set", "map", "tuple", "record"};
  if (value.kind <= Value::Kind::scalar)
    return value.kind == Value::Kind::scalar ? Json(value.text) : Json();
  Json json{{"kind", kKinds.at(static_cast<std::size_t>(value.kind))}, {"items", Json::array()}};
  for (const Value& item : value.items) {
    if (value.has_fill && &item == &value.items.back()) {
      json["fill"] = page_value(item);
    } else {
      json["items"].push_back(Json::array({item.key, page_value(item)}));
    }
  }
  if (value.is_cut || value.has_fill) json["more"] = true;
  if (value.kind == Value::Kind::array && !value.items.empty())
    json["first"] = value.items.front().key;
  return json;
}

}  // namespace

Json trace_json(const Trace& trace, const OutlinedCode& source) {
  using enum Trace::Agreement;
  Json steps = Json::array();
  for (const Step& step : trace.steps) {
    Json changes = Json::object();
    for (const Change& change : step.changes) {
      if (change.is_shown) changes[change.name] = text_of(change.value, "unset");
    }
    steps.push_back({{"line", step.line},
                     {"depth", step.depth},
                     {"function", function_at(source, step)},
                     {"changes", changes},
                     {"input", step.input},
                     {"output", step.output},
                     {"skipped", step.skipped}});
  }
  return {{"cut", trace.is_cut()},
          {"agrees", trace.agreement == unknown ? Json() : Json(trace.agreement == same)},
          {"wrong_step", trace.wrong_step ? Json(*trace.wrong_step) : Json()},
          {"steps", steps}};
}

std::string trace_for_page(const Trace& trace, const OutlinedCode& source) {
  Json variables = Json::array();
  for (const auto& [name, depth, first_line, last_line] : trace.variables) {
    variables.push_back(
        {{"name", name}, {"depth", depth}, {"first", first_line}, {"last", last_line}});
  }
  Json steps = Json::array();
  for (const Step& step : trace.steps) {
    Json json{{"line", step.line},
              {"depth", step.depth},
              {"in", function_at(source, step)},
              {"changes", Json::array()}};
    for (const Change& change : step.changes) {
      json["changes"].push_back(
          Json::array({change.variable, change.path, page_value(change.value), change.is_shown}));
    }
    if (step.kind == Step::Kind::call) json["call"] = true;
    if (step.skipped > 0) json["skipped"] = step.skipped;
    if (!step.input.empty()) json["read"] = step.input;
    if (!step.output.empty()) json["printed"] = step.output;
    steps.push_back(std::move(json));
  }
  return Json{{"variables", variables},
              {"steps", steps},
              {"wrong", trace.wrong_step ? Json(*trace.wrong_step) : Json()}}
      .dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace plegma
