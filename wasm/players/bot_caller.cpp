#include "wasm/players/bot_caller.hpp"

#include <utility>

#include "wasm/worker/task_loop.hpp"

namespace palestra::page {

int BotCaller::probe(const std::string& url, const Json& rules, Done done) {
  return send(Json::object({{"do", "probe"}, {"url", url}, {"rules", rules}}), std::move(done));
}

int BotCaller::check(const std::string& url, const Json& rules, Done done) {
  return send(Json::object({{"do", "check"}, {"url", url}, {"rules", rules}}), std::move(done));
}

int BotCaller::ask(const std::string& url, std::string_view body, int timeout_ms, Done done) {
  return send(Json::object({{"do", "ask"}, {"url", url}, {"body", body}, {"timeout", timeout_ms}}),
              std::move(done));
}

void BotCaller::cancel(int number) {
  if (pending_.erase(number) > 0 && worker_) worker_->post(Json::object({{"do", "cancel"}, {"id", number}}));
}

int BotCaller::send(Json order, Done done) {
  if (!worker_) {
    const auto on_message = [this](JsonView data, const std::string& /*bytes*/) {
      Outcome outcome{BotState::from_text(data["state"].text()), worker::read_reply(data["reply"])};
      for (const JsonView each : data["findings"].items()) {
        outcome.findings.push_back({each["name"].text(), each["ok"].boolean(), each["advice"].boolean(), "",
                                    Message::from_json(each["evidence"])});
      }
      if (auto call = pending_.extract(data["id"].integer())) call.mapped()(outcome);
    };
    const auto on_failure = [this](const Message& why) {
      worker_.reset();
      const Outcome outcome{{Readiness::no_bot, why.english()}, {net::Reply::Outcome::unreachable}};
      for (const auto& call : std::exchange(pending_, {})) call.second(outcome);
    };
    worker_.emplace("caller", on_message, on_failure);
  }
  pending_[++last_number_] = std::move(done);
  worker_->post(order.set("id", last_number_).set("game", game_.about().name));
  return last_number_;
}

}  // namespace palestra::page
