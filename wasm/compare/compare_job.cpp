#include "core/common/error.hpp"
#include "core/fixtures/paired_games.hpp"
#include "wasm/compare/compare_panel.hpp"
#include "wasm/worker/http_calls.hpp"

namespace palestra::page {
namespace {

/// Plays pairs, and posts their results, until the page ends its Worker.
class CompareJob : public worker::Job {
 public:
  void receive(JsonView data, const std::string& /*bytes*/) override {
    seed_ = data["seed"].integer64();
    if (const auto dna = data.find("dna")) return play_rounds(*dna, data["rules"]);
    rules_ = nibbles::read_rules(data["rules"]);
    timeout_ms_ = data["timeout"].integer();
    for (const JsonView snake : data["snakes"].items()) snakes_.push_back(nibbles::read_endpoint(snake));
    play_if_up(0);
  }

 private:
  void play_rounds(JsonView texts, JsonView rules) {
    darwin::MatchSetup setup{darwin::settings_from_json(rules, {}), {}, seed_};
    for (const JsonView text : texts.items()) setup.entrants.push_back(darwin::load_dna(text.text(), "DNA"));
    while (game_ < league::max_comparison_games) {
      darwin::Round round = fixtures::paired_round(setup, game_);
      while (!round.over()) round.step();
      end_game(fixtures::half_points(round.result(), game_));
    }
  }

  /// Losing every game for being switched off would say nothing of a bot's strength.
  void play_if_up(std::size_t snake) {
    if (snake == snakes_.size()) return play_turns();
    const nibbles::Url* const url = snakes_[snake].url();
    if (url == nullptr) return play_if_up(snake + 1);
    const HttpCalls::Request probe{url->text(), nibbles::probe_request()};
    calls_.send({&probe, 1}, nibbles::probe_timeout_ms(timeout_ms_),
                [this, snake, url](const std::vector<nibbles::Reply>& replies) {
                  if (!nibbles::probe_problem(replies.front()).empty()) throw InputError(url->text());
                  play_if_up(snake + 1);
                });
  }

  /// Goes on until a bot has to be waited for.
  void play_turns() {
    if (playing_) return;
    playing_ = true;
    while (!calls_.busy()) {
      if (!referee_) {
        seats_ = fixtures::paired_seats(snakes_, game_);
        referee_.emplace(rules_, nibbles::identities_of(seats_), fixtures::paired_seed(seed_, game_));
      }
      calls_.ask_players(*referee_, seats_, timeout_ms_, [this](const std::vector<nibbles::Answer>& answers) {
        referee_->play(answers);
        if (referee_->game().over()) end_snakes_game();
        play_turns();
      });
    }
    playing_ = false;
  }

  void end_snakes_game() {
    faults_ += first_fault(referee_->replay()) ? 1 : 0;
    end_game(fixtures::half_points(referee_->game(), game_));
    referee_.reset();
  }

  void end_game(int half_points) {
    if (game_++ % 2 == 0) return void(first_half_points_ = half_points);
    unsent_.push(Json::object(
        {{"first", first_half_points_}, {"second", half_points}, {"faults", std::exchange(faults_, 0)}}));
    if (browser::now_ms() < next_report_ms_) return;
    worker::post(std::exchange(unsent_, Json::array()));
    // Soon at first, so that even a quick comparison draws a curve.
    next_report_ms_ = browser::now_ms() + (game_ < 100 ? 0 : 100);
  }

  Seed seed_ = 0;
  std::int64_t game_ = 0;
  int first_half_points_ = 0;
  int faults_ = 0;
  Json unsent_ = Json::array();
  double next_report_ms_ = 0;

  nibbles::Rules rules_;
  int timeout_ms_ = 0;
  std::vector<nibbles::Endpoint> snakes_;
  std::vector<nibbles::Endpoint> seats_;
  std::optional<nibbles::Referee> referee_;
  HttpCalls calls_;
  bool playing_ = false;
};

}  // namespace

std::unique_ptr<worker::Job> make_compare_job() {
  return std::make_unique<CompareJob>();
}

}  // namespace palestra::page
