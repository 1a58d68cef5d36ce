#include "wasm/players/bot_caller.hpp"

#include <set>

#include "wasm/ui/strings.hpp"
#include "wasm/worker/http_calls.hpp"

namespace palestra::page {
namespace {

std::multiset<std::string>& urls_in_play() {
  static std::multiset<std::string> instance;
  return instance;
}

BotState state_of(const nibbles::Reply& reply, std::optional<JsonView> diagnosis) {
  BotState state{Readiness::ready, reply, nibbles::judge_reply(reply)};
  if (state.answer.fault == nibbles::Cause::timeout) state.readiness = Readiness::silent;
  if (state.answer.fault == nibbles::Cause::bad_answer) state.readiness = Readiness::wrong_answer;
  if (state.answer.fault == nibbles::Cause::unreachable) {
    state.readiness =
        diagnosis ? static_cast<Readiness>(diagnosis->choice(readiness_names)) : Readiness::not_listening;
  }
  return state;
}

}  // namespace

std::string BotState::summary() const {
  return ui::tr("readiness.", readiness_names[static_cast<int>(readiness)]);
}

std::string BotState::remedy(const nibbles::Url& url) const {
  if (readiness == Readiness::ready) return "";
  std::string text = ui::tr("remedy.", readiness_names[static_cast<int>(readiness)],
                            {{"port", url.port}, {"answer", ui::translated(answer.detail)}});
  if (readiness == Readiness::not_listening || readiness == Readiness::silent) {
    text += " " + ui::tr(url.is_loopback() ? "remedy.localhost" : "remedy.network", {{"port", url.port}});
  }
  if (reply.status == 404 || reply.status == 405) text += " " + ui::tr("remedy.path");
  return text;
}

int BotCaller::call(const nibbles::Url& url, std::string_view body, int timeout_ms, Done done) {
  if (!worker_) {
    const auto on_message = [this](JsonView data, const std::string& /*bytes*/) {
      finish(data["id"].integer(), state_of(read_reply(data["reply"]), data.find("diagnosis")));
    };
    const auto on_failure = [this](const std::string& why) {
      worker_.reset();
      const BotState state = state_of({nibbles::Reply::Outcome::unreachable, 0, why}, std::nullopt);
      for (const auto& call : std::exchange(pending_, {})) call.second(state);
    };
    worker_.emplace("probe", on_message, on_failure);
  }
  pending_[++last_number_] = std::move(done);
  worker_->post(Json::object({{"id", last_number_}, {"url", url.text()}, {"timeout", timeout_ms}}), body);
  return last_number_;
}

void BotCaller::cancel(int number) {
  if (pending_.erase(number) > 0) worker_->post(Json::object({{"id", number}, {"cancel", true}}));
}

void BotCaller::finish(int number, const BotState& state) {
  if (auto call = pending_.extract(number)) call.mapped()(state);
}

UrlInPlay::UrlInPlay(const nibbles::Url& url) : identity_(url.identity()) {
  urls_in_play().insert(identity_);
}

UrlInPlay::~UrlInPlay() {
  urls_in_play().erase(urls_in_play().find(identity_));
}

bool UrlInPlay::holds(const nibbles::Url& url) {
  return urls_in_play().count(url.identity()) > 0;
}

}  // namespace palestra::page
