#include "wasm/league/stored_league.hpp"

#include <map>
#include <utility>

#include "core/common/error.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/stored.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

/// By league: the last line of its journal that a show has dealt with.
ui::Stored& stored_shows() {
  static ui::Stored instance("palestra-league-shows", 1);
  return instance;
}

std::map<std::string, int> shown_lines() {
  std::map<std::string, int> lines;
  stored_shows().load([&lines](JsonView stored, int /*version*/) {
    for (const auto& [id, line] : stored["lines"].members()) lines.emplace(id, line.integer(0));
  });
  return lines;
}

}  // namespace

std::optional<int> shown_line_of(const std::string& id) {
  const std::map<std::string, int> lines = shown_lines();
  return lines.contains(id) ? std::optional(lines.at(id)) : std::nullopt;
}

void set_shown_line_of(const std::string& id, std::optional<int> line) {
  std::map<std::string, int> lines = shown_lines();
  if (lines.erase(id) == 0 && !line) return;
  if (line) lines[id] = *line;
  Json json = Json::object();
  for (const auto& [each, number] : lines) json.set(each, number);
  stored_shows().save(Json::object({{"lines", std::move(json)}}));
}

StoredLeague::StoredLeague(std::string_view bytes, const std::string& source)
    : id_(browser::new_id()), journal_(source) {
  take_file(bytes);
}

StoredLeague::StoredLeague(std::string id, const browser::Message& opened, const std::string& source)
    : id_(std::move(id)), journal_(source), chunks_(opened.data()["chunks"].integer()) {
  take_file(opened.bytes);
  saved_lines_ = lines_.size();
  if (!opened.data()["writable"].boolean()) storage_ = Storage::elsewhere;
}

StoredLeague::~StoredLeague() {
  browser::call("league:close", id_);
  browser::call("league:unsaved", false);
}

void StoredLeague::take_file(std::string_view bytes) {
  // A file may have blank lines or another encoding. What is kept is clean, and blank lines keep the
  // numbering.
  league::LineReader reader(journal_.reader().source());
  const auto keep = [this](std::string_view line, int number) {
    lines_.resize(number - 1, "\n");
    lines_.push_back(std::string(line) + "\n");
  };
  try {
    reader.feed(bytes, keep);
    reader.finish(keep);
  } catch (const InputError&) {
    // The journal can say more, such as which other format this is.
    journal_.feed(bytes);
    journal_.finish();
    throw;
  }
  if (lines_.empty()) journal_.feed(bytes);
  for (const std::string& line : lines_) journal_.feed(line);
  journal_.finish();
  view_of(games::game_of(league().settings()).about().name);
  if (reader.torn_line() != 0)
    ui::notify(ui::Tone::info, ui::tr("league.torn", {{"line", reader.torn_line()}}));
}

void StoredLeague::take_lines(std::string_view lines) {
  journal_.feed(lines);
  for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos;
       lines.remove_prefix(end + 1)) {
    lines_.emplace_back(lines.substr(0, end + 1));
  }
}

std::string StoredLeague::text_from(std::size_t first_line) const {
  std::string text;
  for (std::size_t line = first_line; line < lines_.size(); ++line) text += lines_[line];
  return text;
}

Json StoredLeague::record_of(const league::Match& match) const {
  return league::read_record(lines_.at(match.line - 1));
}

league::Journal StoredLeague::as_of(int line) const {
  league::Journal journal(journal_.reader().source());
  for (int index = 0; index < line; ++index) journal.feed(lines_[index]);
  journal.finish();
  return journal;
}

Json StoredLeague::summary() const {
  const league::Settings& settings = league().settings();
  return Json::object({{"id", id_},
                       {"title", settings.title},
                       {"game", settings.game},
                       {"format", league::format_names[static_cast<int>(settings.format)]},
                       {"entrants", league().entrants().size()},
                       {"played", league().draw().played_count()},
                       {"expected", league().expected_matches()},
                       {"finished", league().finished()}});
}

void StoredLeague::change(Change change) {
  waiting_.push_back(std::move(change));
  store_next();
}

void StoredLeague::save_again() {
  if (storage_ == Storage::failed) storage_ = Storage::saving;
  change({[] { return ""; }});
}

void StoredLeague::set_storage(Storage storage) {
  storage_ = storage;
  browser::call("league:unsaved", storage == Storage::failed);
}

void StoredLeague::store_next() {
  if (writing() || (waiting_.empty() && !summary_is_stale_)) return;
  // A summary is written with lines that the league has yet to take, so it is brought up to date after the
  // last.
  if (waiting_.empty()) waiting_.push_back({[] { return ""; }});
  std::string lines;
  do {
    storing_.push_back(std::move(waiting_.front()));
    waiting_.pop_front();
    try {
      if (storage_ != Storage::elsewhere) lines += storing_.back().lines();
    } catch (const InputError& error) {
      ui::notify(ui::Tone::error, ui::tr(error));
    }
  } while (storing_.back().is_result && !waiting_.empty() && waiting_.front().is_result);
  summary_is_stale_ = false;

  if (storage_ != Storage::saving) {
    request_ = browser::after(0, [this, lines] { finish_storing(lines); });
    return;
  }
  const std::string bytes = text_from(saved_lines_) + lines;
  const auto on_stored = [this, lines, is_chunk = !bytes.empty()](const browser::Message& reply) {
    if (reply.error().empty()) {
      chunks_ += is_chunk ? 1 : 0;
      summary_is_stale_ = !lines.empty();
      set_storage(Storage::saving);
    } else {
      storage_error_ = ui::tr(reply.error());
      set_storage(reply.data()["errorName"].text() == "ConstraintError" ? Storage::elsewhere
                                                                        : Storage::failed);
    }
    finish_storing(lines);
  };
  request_ = browser::call_later("league:append", Json::object({{"chunk", chunks_}, {"summary", summary()}}),
                                 on_stored, bytes);
}

void StoredLeague::finish_storing(const std::string& lines) {
  if (storage_ != Storage::elsewhere) take_lines(lines);
  if (storage_ == Storage::saving) saved_lines_ = lines_.size();
  for (const Change& change : std::exchange(storing_, {})) change.done();
  on_change();
  store_next();
}

}  // namespace palestra::page
