#include "wasm/league/league_screen.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "wasm/league/exports.hpp"
#include "wasm/league/open_league.hpp"
#include "wasm/league/saved_leagues.hpp"
#include "wasm/league/setup.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page {
namespace {

/// Sets a league up or finds a stored one, and then holds the one that is open.
class LeagueScreen : public Screen {
 public:
  LeagueScreen() {
    imports_ = browser::listen("league:import", [this](const browser::Message& journal) {
      // One comparison makes way for the next, but a league is for the host to close.
      if (open_ && open_->runner().league().settings().comparison && !open_->runner().stored().writing())
        close_league();
      show_screen(name());
      import_journal({ui::tr("league.view.comparison"), journal.bytes});
    });
    offers_ = browser::listen("league:offer", [this](const browser::Message& offer) {
      if (!setup_) setup_.emplace();
      setup_->choose(offer.data()["game"].text(), offer.data()["name"].text());
      if (open_) ui::notify(ui::Tone::info, ui::tr("league.offer-waits"));
      show_screen(name());
    });
  }

  std::string_view name() const override { return "league"; }
  std::size_t max_dropped_bytes() const override { return max_page_journal_bytes; }
  bool hides_top_bar() const override { return open_ && open_->in_show(); }

  float least_arena_height(ui::Rect window) const override {
    if (!open_) return window.is_narrow() ? 800 : 620;
    return open_->is_watching() ? 300 : 480;
  }

  std::vector<KeyHelp> keys() const override {
    return {{{"P"}, "league.key-pause"},  {{"S"}, "league.key-show"},   {{"N"}, "league.key-skip"},
            {{"F"}, "league.key-hurry"},  {{"+", "-"}, "league.speed"}, {{",", "."}, "league.key-part"},
            {{"Esc"}, "league.key-leave"}};
  }

  void on_shown(bool shown) override {
    if (!shown || open_) return;
    if (!setup_) setup_.emplace();
    setup_->refresh();
    saved_.refresh();
  }

  void on_key(const browser::Key& key) override {
    if (open_ && key.down && !key.repeat) open_->on_key(key);
  }

  void on_files(const std::vector<browser::File>& files) override {
    if (files.size() == 1 && league::looks_like_a_journal(files[0].bytes)) return import_journal(files[0]);
    if (open_) return enter_files(open_->runner(), files);
    setup_->candidates().add_files(files);
  }

  void draw(ui::Rect area) override {
    if (!open_) return draw_lobby(area);
    const HostPanel::Action action = open_->draw(area);
    if (action == HostPanel::Action::pick_files) pick_entrants(open_->runner().stored().game());
    if (action == HostPanel::Action::next_season) setup_->follow_on_from(open_->runner().league());
    if (action == HostPanel::Action::close || action == HostPanel::Action::next_season) {
      tab_ = action == HostPanel::Action::close ? 1 : 0;
      close_league();
    }
  }

 private:
  void draw_lobby(ui::Rect area) {
    ui::Rect panel = ui::cut_side_panel(area);
    // The offer would push the form down.
    if (saved_.is_listing()) return;
    if (const std::optional<SavedLeagues::Item> item = saved_.draw_offer(area)) {
      open_stored(item->id, league_title(item->settings), [this] {
        if (shown_line_of(open_->runner().stored().id()) && !open_->runner().read_only()) open_->start_show();
      });
    }
    const Candidates::Pick pick = setup_->draw_choices(area);
    if (pick == Candidates::Pick::files) pick_entrants(setup_->game());
    if (pick == Candidates::Pick::folder) pick_folder(setup_->game());

    const std::vector<ui::Option> tabs{{"rules", ui::tr("league.rules")},
                                       {"saved", ui::tr("league.saved", {{"count", saved_.count()}})}};
    ui::tabs("lobby", tab_, tabs, panel.cut_top(44));
    if (tab_ == 0) {
      if (const Setup::Start start = setup_->draw_panel(panel); start != Setup::Start::none)
        found_league(start);
      return;
    }
    const ui::Pane pane("saved", panel);
    if (ui::button("league.import", {.icon = ui::Icon::upload, .width = ui::room()})) {
      browser::pick_files("", false, max_page_journal_bytes,
                          [this](const std::vector<browser::File>& files) { import_journal(files.front()); });
    }
    if (const std::optional<SavedLeagues::Item> item = saved_.draw_list())
      open_stored(item->id, league_title(item->settings), [] {});
  }

  void pick_entrants(GameView& game) {
    browser::pick_files(game.file_endings(), true, game.max_file_bytes(),
                        [this](const std::vector<browser::File>& files) { on_files(files); });
  }

  void pick_folder(GameView& game) {
    browser::pick_folder(game.max_file_bytes(), [this, &game](std::vector<browser::File> files) {
      std::erase_if(files, [&game](const browser::File& file) {
        const bool is_hidden = file.name.find("/.") != std::string::npos;
        return is_hidden || !game.game().is_entrant_file(file.name);
      });
      std::sort(files.begin(), files.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
      if (files.empty()) ui::notify(ui::Tone::warning, ui::tr("league.empty-folder"));
      on_files(files);
    });
  }

  /// Returns whether `load` gave a league.
  bool open(const std::function<std::unique_ptr<StoredLeague>()>& load) {
    try {
      open_.emplace(load());
      ui::scroll_to_arena();
      return true;
    } catch (const InputError& error) {
      ui::notify(ui::Tone::error, ui::tr("league.not-opened", {{"why", ui::tr(error)}}));
      return false;
    }
  }

  void found_league(Setup::Start start) {
    if (!open([this] {
          return std::make_unique<StoredLeague>(setup_->founding_lines(), ui::tr("league.new"));
        }))
      return;
    open_->runner().stored().save_again();
    start == Setup::Start::show ? open_->start_show() : open_->runner().play();
  }

  void import_journal(const browser::File& file) {
    if (open_) return ui::notify(ui::Tone::info, ui::tr("league.close-first"));
    try {
      if (!file.error.empty()) throw InputError(file.error);
      imported_ = std::make_unique<StoredLeague>(file.bytes, file.name);
      imported_->file_name = file.name;
    } catch (const InputError& error) {
      return ui::notify(ui::Tone::error, ui::tr("league.not-opened", {{"why", error.message()}}));
    }
    opening_ = browser::call_later(
        "league:find", {},
        [this, name = file.name](const browser::Message& found) { take_imported(found.data(), name); },
        imported_->text());
  }

  /// A journal that comes back from elsewhere continues the league that it left, and is no second one.
  void take_imported(JsonView found, const std::string& file) {
    std::unique_ptr<StoredLeague> imported = std::move(imported_);
    if (open_) return;
    if (const std::optional<JsonView> id = found.find("id")) {
      return open_stored(id->text(), file, [this, text = imported->text()] {
        StoredLeague& stored = open_->runner().stored();
        std::string news = text.substr(std::min(text.size(), stored.text().size()));
        if (open_->runner().read_only()) return;
        ui::notify(ui::Tone::info, ui::tr(news.empty() ? "league.nothing-new" : "league.continued"));
        if (news.empty()) return;
        set_shown_line_of(stored.id(), std::nullopt);
        stored.change({[news] { return news; }});
      });
    }
    if (!open([&] { return std::move(imported); })) return;
    open_->runner().stored().save_again();
    if (const std::optional<JsonView> diverged = found.find("diverged"); diverged && diverged->boolean())
      ui::notify(ui::Tone::warning, ui::tr("league.diverged"));
  }

  /// A league that is resumed waits for the host, who may want it as a show.
  void open_stored(const std::string& id, const std::string& source, const std::function<void()>& then) {
    opening_ =
        browser::call_later("league:open", id, [this, id, source, then](const browser::Message& opened) {
          const auto load = [&] {
            if (!opened.error().empty()) throw InputError(opened.error());
            return std::make_unique<StoredLeague>(id, opened, source);
          };
          open_ || !open(load) ? void(browser::call("league:close", id)) : then();
        });
  }

  void close_league() {
    LeagueRunner& runner = open_->runner();
    runner.pause();
    // Results on their way to the disk get there first, and a league that is nowhere else is handed over.
    if (runner.stored().writing()) {
      closing_ = browser::after(20, [this] { close_league(); });
      return;
    }
    closing_ = {};
    if (runner.stored().storage() == StoredLeague::Storage::failed) export_journal(runner);
    open_.reset();
    on_shown(true);
  }

  /// Made when the screen is first seen, since it asks bots whether they are ready.
  std::optional<Setup> setup_;
  SavedLeagues saved_;
  int tab_ = 0;
  std::optional<OpenLeague> open_;
  /// It has been read, and the stored leagues are being searched for it.
  std::unique_ptr<StoredLeague> imported_;
  browser::Subscription imports_;
  browser::Subscription offers_;
  browser::Subscription opening_;
  browser::Subscription closing_;
};

}  // namespace

std::unique_ptr<Screen> make_league_screen() {
  return std::make_unique<LeagueScreen>();
}

}  // namespace palestra::page
