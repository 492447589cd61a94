#include "classroom/file_choice.hpp"

#include "classroom/student_work.hpp"
#include "formats/names.hpp"
#include "util/error.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using Items = std::vector<const WorkItem*>;

std::string names_of(const Items& items) {
  std::vector<std::string> names;
  for (const WorkItem* item : items) names.push_back(item->file->shown);
  return list_of_names(names, 6);
}

template <class Test>
Items those(Items items, Test passes) {
  std::erase_if(items, [&](const WorkItem* item) { return !passes(*item); });
  return items;
}

/// Keeps those that pass, if any does. A single one is not put to the test.
template <class Test>
void prefer(Items& items, Test passes) {
  if (Items better = items.size() > 1 ? those(items, passes) : Items(); !better.empty())
    items = std::move(better);
}

Choice in_doubt(Text cause) {
  return {.why_none = std::move(cause), .is_in_doubt = true};
}

Choice unclear_between(const Items& items) {
  return in_doubt(
      say({"unclear which file is meant: {0}", "δεν είναι σαφές ποιο αρχείο ισχύει: {0}"},
          names_of(items)));
}

Choice unreadable(const WorkItem& item) {
  return in_doubt(in_symbols("{0}: {1}", printable(item.file->shown), item.error.value_or(Text())));
}

class Chooser {
 public:
  Chooser(const StudentWork& work, const std::vector<std::string>& ids,
          const TrySamples& try_samples)
      : work_(work), ids_(ids), try_samples_(try_samples) {
    for (const WorkItem& item : work.items()) {
      if (item.kind != Kind::other || !is_project_file(item.path.filename().text()))
        all_.push_back(&item);
    }
  }

  Choices choose() && {
    std::vector<std::optional<Choice>> found;
    for (std::size_t problem = 0; problem < ids_.size(); ++problem)
      found.push_back(guarded([&] { return last_version_for(problem); }));
    Choices choices;
    for (std::size_t problem = 0; problem < ids_.size(); ++problem) {
      if (!found[problem]) found[problem] = guarded([&] { return among_the_rest(problem); });
      choices.by_problem.push_back(std::move(found[problem]).value_or(Choice()));
    }
    pair_up_the_last(choices.by_problem);
    for (const WorkItem* item : all_) {
      if (!used_.contains(item)) choices.unused_files.push_back(printable(item->file->shown));
    }
    return choices;
  }

 private:
  using Kind = WorkItem::Kind;
  static constexpr std::size_t kMostToTry = 20;

  template <class Step>
  static std::optional<Choice> guarded(Step step) {
    try {
      return step();
    } catch (const Error& error) {
      return in_doubt(error.message());
    }
  }

  double samples_passed(const WorkItem& item, std::size_t problem) {
    if (const auto known = passed_.find({&item, problem}); known != passed_.end())
      return known->second;
    std::set<const WorkItem*> unused;
    return passed_[{&item, problem}] = try_samples_(problem, work_.program_in(item, unused));
  }

  /// Whether it passes some of this problem's samples, and no greater part of another's.
  bool fits(const WorkItem& item, std::size_t problem) {
    const double own = samples_passed(item, problem);
    for (std::size_t other = 0; other < ids_.size() && own > 0 && own < 1; ++other) {
      if (samples_passed(item, other) > own) return false;
    }
    return own > 0;
  }

  bool fits_none(const WorkItem& item) {
    for (std::size_t problem = 0; problem < ids_.size(); ++problem) {
      if (samples_passed(item, problem) > 0) return false;
    }
    return true;
  }

  Choice best_of(Items items, std::size_t problem) {
    prefer(items, [](const WorkItem& item) { return item.has_exact_name; });
    std::ptrdiff_t top = PTRDIFF_MAX;
    for (const WorkItem* item : items) top = std::min(top, item->depth());
    std::set<std::string_view> texts;
    items = those(items, [&](const WorkItem& item) {
      return item.depth() == top && texts.insert(item.code->text()).second;
    });
    if (items.size() <= kMostToTry)
      prefer(items, [&](const WorkItem& item) { return fits(item, problem); });
    prefer(items, [](const WorkItem& item) { return item.has_own_name; });
    if (items.size() > 1) return unclear_between(items);
    const WorkItem& item = *items.front();
    const auto is_nameless = [&](const WorkItem* other) {
      return other != &item && other->file->has_lost_name;
    };
    return {work_.program_in(item, used_), printable(item.file->shown), any_in(all_, is_nameless)};
  }

  /// Nothing if none of these files is for the problem.
  std::optional<Choice> among(const Items& version, std::size_t problem) {
    const auto of = [&](Kind kind, std::optional<std::size_t> named) {
      return those(version, [&](const WorkItem& item) {
        return item.kind == kind && item.problem == named;
      });
    };
    const Items named = of(Kind::program, problem);
    Items unread = of(Kind::unreadable, problem);
    if (unread.empty() && named.empty()) unread = of(Kind::unreadable, std::nullopt);
    const auto is_exact = [](const WorkItem* item) { return item->has_exact_name; };
    if (!unread.empty() && (any_in(unread, is_exact) || !any_in(named, is_exact)))
      return unreadable(*unread.front());
    if (!named.empty()) return best_of(named, problem);

    const Items unnamed = of(Kind::program, std::nullopt);
    if (unnamed.empty()) return std::nullopt;
    if (ids_.size() == 1) return best_of(unnamed, problem);
    if (unnamed.size() > kMostToTry) return unclear_between(unnamed);
    const Items fitting = those(unnamed, [&](const WorkItem& item) { return fits(item, problem); });
    if (!fitting.empty()) return best_of(fitting, problem);
    const Items unplaced = those(unnamed, [&](const WorkItem& item) { return fits_none(item); });
    if (unplaced.empty()) return std::nullopt;
    return in_doubt(
        say({"unclear whether {0} is for {1}: its name does not say, and it passes no sample",
             "δεν είναι σαφές αν το {0} είναι για το {1}: δεν το λέει το όνομά του και δεν περνά "
             "κανένα παράδειγμα"},
            names_of(unplaced), ids_[problem]));
  }

  std::optional<Choice> last_version_for(std::size_t problem) {
    std::map<int, Items> versions;
    for (const WorkItem* item : all_) versions[item->age].push_back(item);
    for (const auto& [age, version] : versions) {
      if (std::optional<Choice> choice = among(version, problem)) return choice;
    }
    return std::nullopt;
  }

  /// For a problem that no program was found for, once the others have taken theirs.
  Choice among_the_rest(std::size_t problem) {
    const Items rest = those(all_, [&](const WorkItem& item) { return !used_.contains(&item); });
    const Items programs = those(
        rest, [](const WorkItem& item) { return item.kind == Kind::program && item.age == 0; });
    const Items misnamed = those(programs, [&](const WorkItem& item) {
      return programs.size() <= kMostToTry && item.problem && fits(item, problem) &&
             !fits(item, *item.problem);
    });
    if (!misnamed.empty()) return best_of(misnamed, problem);

    const bool has_no_program =
        !any_in(all_, [](const WorkItem* item) { return item->kind == Kind::program; });
    const Items possible = those(rest, [&](const WorkItem& item) {
      return item.problem ? item.problem == problem : has_no_program;
    });
    // A source with no entry point is judged too, so that the compiler can say what it lacks.
    const Items sources =
        those(possible, [](const WorkItem& item) { return item.kind == Kind::part; });
    if (!sources.empty()) return best_of(sources, problem);
    if (!possible.empty()) {
      return in_doubt(say({"no source file in C++, C, Python, Java or Pascal; only {0}",
                           "κανένα αρχείο κώδικα C++, C, Python, Java ή Pascal· μόνο {0}"},
                          names_of(possible)));
    }
    if (work_.items().empty())
      return {.why_none = say({"no file was handed in", "δεν παραδόθηκε κανένα αρχείο"})};
    if (all_.empty()) {
      return in_doubt(say(
          {"no source file was handed in, only {0}", "δεν παραδόθηκε αρχείο κώδικα, μόνο το {0}"},
          printable(work_.items().front().file->shown)));
    }
    return {.why_none = say({"no file was handed in for {0}", "δεν παραδόθηκε αρχείο για το {0}"},
                            ids_[problem])};
  }

  /// When one program and one problem are left over, they belong together, though the program's
  /// name says nothing and it passes no sample.
  void pair_up_the_last(std::vector<Choice>& choices) {
    std::vector<std::size_t> open;
    for (std::size_t problem = 0; problem < choices.size(); ++problem) {
      if (!choices[problem].program) open.push_back(problem);
    }
    const Items left = those(all_, [&](const WorkItem& item) {
      return !used_.contains(&item) && item.age == 0 &&
             (item.kind == Kind::program || item.kind == Kind::unreadable);
    });
    if (open.size() != 1 || left.size() != 1 || left.front()->problem ||
        left.front()->kind != Kind::program)
      return;
    const std::optional<Choice> choice = guarded([&] {
      return fits_none(*left.front()) ? std::optional(best_of(left, open.front())) : std::nullopt;
    });
    if (choice) choices[open.front()] = *choice;
  }

  const StudentWork& work_;
  const std::vector<std::string>& ids_;
  const TrySamples& try_samples_;
  Items all_;
  std::set<const WorkItem*> used_;
  std::map<std::pair<const WorkItem*, std::size_t>, double> passed_;
};

}  // namespace

Choices choose_programs(const Student& student, const std::vector<std::string>& problem_ids,
                        bool takes_functions, const TrySamples& try_samples) {
  const StudentWork work(student, problem_ids, takes_functions);
  return Chooser(work, problem_ids, try_samples).choose();
}

}  // namespace plegma
