#include "wasm/darwin/editor.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/darwin/dna/parser.hpp"
#include "core/darwin/dna/sysvars.hpp"
#include "core/darwin/lint.hpp"
#include "wasm/ui/controls.hpp"
#include "wasm/ui/fields.hpp"
#include "wasm/ui/layout.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/text.hpp"

namespace palestra::page::darwin_page {
namespace {

/// Half a word is not worth a warning.
constexpr double typing_pause_ms = 250;

/// The language, for colouring, completion and help.
Json vocabulary() {
  Json entries = Json::array();
  for (const darwin::Sysvar& sysvar : darwin::sysvars()) {
    entries.push(Json::object({{"name", "." + std::string(sysvar.name)},
                               {"kind", "variable"},
                               {"help", sysvar.help},
                               {"address", sysvar.address}}));
  }
  for (const darwin::Word& word : darwin::words()) {
    const bool flow = word.charge == darwin::Charge::flow;
    const bool charged = word.charge >= darwin::Charge::comparison;
    for (const std::string_view name : {word.name, word.alias}) {
      if (!name.empty())
        entries.push(Json::object({{"name", name},
                                   {"kind", flow      ? "flow"
                                            : charged ? "charged"
                                                      : "word"},
                                   {"help", word.help}}));
    }
  }
  return entries;
}

/// Whether the gene at `first` has the same words as the one at `other`.
bool same_gene(const darwin::ParsedDna& a, darwin::TokenRange first, const darwin::ParsedDna& b,
               darwin::TokenRange other) {
  return std::equal(
      a.words.begin() + first.first, a.words.begin() + first.end, b.words.begin() + other.first,
      b.words.begin() + other.end,
      [](const darwin::SourceWord& x, const darwin::SourceWord& y) { return x.text == y.text; });
}

std::vector<darwin::TokenRange> genes_of(const darwin::ParsedDna& parsed) {
  std::vector<darwin::Token> tokens;
  tokens.reserve(parsed.words.size());
  for (const darwin::SourceWord& word : parsed.words) tokens.push_back(word.token);
  return darwin::find_genes(tokens);
}

}  // namespace

int line_of_gene(const darwin::Dna& played, int gene, const std::string& text) {
  try {
    const darwin::ParsedDna then = darwin::parse_dna(played.text, "");
    const darwin::ParsedDna now = darwin::parse_dna(text, "");
    const darwin::TokenRange wanted = genes_of(then)[gene - 1];
    const std::vector<darwin::TokenRange> genes = genes_of(now);
    // Genes may have been added or removed above it, so one with the same words comes before its number.
    const int count = static_cast<int>(genes.size());
    int index = std::min(gene, count) - 1;
    for (int tried = 0; tried < count; ++tried) {
      if (!same_gene(then, wanted, now, genes[(index + tried) % count])) continue;
      index = (index + tried) % count;
      break;
    }
    return index < 0 ? 1 : now.words[genes[index].first].line;
  } catch (const darwin::DnaError& error) {
    return error.line;
  }
}

Editor::Editor(MatchForm& form) : form_(form) {
  changes_ = browser::listen("editor:change", [this](const browser::Message& change) {
    // Another bot may have been opened since the key was pressed.
    take_text(static_cast<BotKey>(change.data()["key"].integer()), change.data()["text"].text());
  });
}

void Editor::open(const LibraryBot& bot, int line) {
  form_.edit(bot);
  line_ = line;
}

void Editor::load_script() {
  script_ = Script::loading;
  loading_ = browser::call_later("editor:load", vocabulary(), [this](const browser::Message& outcome) {
    script_ = outcome.error().empty() ? Script::ready : Script::failed;
    error_ = ui::tr(outcome.error());
  });
}

void Editor::show() {
  shown_ = form_.edited();
  typed_name_ = shown_.name;
  form_.edit(shown_);
  browser::call("editor:show", Json::object({{"key", static_cast<int>(shown_.key)}, {"text", shown_.text}}));
  check();
}

void Editor::set_language() {
  language_ = ui::language();
  Json phrases = Json::object();
  for (const auto& [english, own] : ui::glossary("codemirror.")) phrases.set(english, own);
  browser::call("editor:words", Json::object({{"label", ui::tr("darwin.editor")},
                                              {"hint", ui::tr("darwin.paste-here")},
                                              {"phrases", std::move(phrases)}}));
  check();
}

void Editor::take_text(BotKey key, const std::string& text) {
  if (key == shown_.key) shown_.text = text;
  library().set_text(key, text);
  next_check_ = browser::after(typing_pause_ms, [this] { check(); });
}

void Editor::check() {
  checked_rules_ = form_.settings.rules;
  error_.clear();
  lines_.clear();
  next_line_ = 0;
  Json marks = Json::array();
  try {
    const darwin::Dna dna = darwin::load_dna_or_blank(shown_.text, shown_.name);
    for (const darwin::Warning& warning : darwin::lint(dna)) {
      lines_.push_back(warning.line);
      marks.push(Json::object({{"line", warning.line},
                               {"word", warning.word},
                               {"message", ui::tr(warning.reason)},
                               {"suggestion", warning.suggestion}}));
    }

    genes_ = dna.genome->gene_count();
    idle_ = darwin::idle_cost(dna, checked_rules_);
  } catch (const darwin::DnaError& error) {
    error_ = ui::tr(error);
    lines_ = {error.line};
    marks.push(Json::object({{"line", error.line}, {"message", error_}, {"severity", "error"}}));
  } catch (const InputError& error) {
    error_ = ui::tr(error);
  }
  browser::call("editor:mark", marks);
}

void Editor::draw(ui::Rect head, ui::Rect area) {
  if (script_ == Script::absent) load_script();
  if (script_ == Script::failed) return ui::draw_text_in(head, error_, ui::font::body, ui::color::danger);
  if (script_ != Script::ready || !library().ready()) return;
  const LibraryBot& bot = form_.edited();
  if (bot.key != shown_.key || bot.name != shown_.name || bot.text != shown_.text) show();
  if (language_ != ui::language()) set_language();
  if (checked_rules_ != form_.settings.rules) check();

  ui::place_at(head.min);
  if (ui::text_field("darwin.name", typed_name_, {"", std::min(head.width(), 320.0F), max_bot_name}).ended) {
    library().rename(shown_.key, typed_name_);
    show();
  }
  draw_findings(area.cut_bottom(area.is_narrow() ? 92 : ui::target(30) + 10));
  area.max.y = std::min(area.max.y, ui::notices_top());
  if (area.height() < ui::control_height) return;
  // The keyboard's way in: a control under the editor, whose outline shows around it.
  ui::place_at(area.min);
  if (ui::hit_area("darwin.editor", area.size(), ui::tr("darwin.editor")).pressed)
    browser::call("editor:focus");
  ui::place_element("dna-editor", area);
  if (line_ > 0) browser::call("editor:go", std::exchange(line_, 0));
}

void Editor::draw_findings(ui::Rect area) {
  const bool refused = !error_.empty();
  ui::Rect own_line = area.is_narrow() ? area.cut_top(ui::target(30) + 10) : area;
  ui::Rect& verdict = area.is_narrow() ? own_line : area;
  if (lines_.empty() && !refused) {
    const std::string text = ui::tr("darwin.no-warnings");
    ui::draw_text_in(verdict.cut_right(ui::text_width(text, ui::font::bold) + ui::gap), text, ui::font::bold,
                     ui::color::accent, ui::Align::right);
  } else if (!lines_.empty()) {
    const int line = lines_[next_line_ % lines_.size()];
    const std::string text = ui::tr(refused ? "darwin.go-to-error" : "darwin.warnings",
                                    {{"count", lines_.size()}, {"line", line}});
    const ui::Rect box = verdict.cut_right(ui::text_width(text, ui::font::bold) + 4 * ui::gap).inset(5);
    ui::place_at(box.min);
    const ui::Hit hit = ui::hit_area("darwin.warnings", box.size(), text);
    ui::fill(box, hit.hovered ? ui::color::control : ui::color::card, ui::corner_radius);
    ui::draw_text_in(box, text, ui::font::bold, refused ? ui::color::danger : ui::color::warning,
                     ui::Align::center);
    if (hit.pressed) {
      browser::call("editor:list");
      line_ = line;
      ++next_line_;
    }
  }
  if (refused) return ui::draw_text_in(area, error_, ui::font::body, ui::color::danger);
  ui::draw_text_in(area,
                   ui::tr("darwin.idle", {{"cost", ui::decimal(idle_.per_cycle, 3)},
                                          {"conditions", ui::decimal(idle_.conditions, 3)},
                                          {"genes", genes_}}),
                   ui::font::body, ui::color::muted);
}

Json Editor::inspected_state() const {
  return Json::object({{"name", shown_.name}, {"warnings", lines_.size()}, {"idleCost", idle_.per_cycle}});
}

}  // namespace palestra::page::darwin_page
