#include "wasm/browser/worker.hpp"

namespace palestra::browser {

Worker::Worker(std::string_view job, std::function<void(JsonView, const std::string&)> on_message,
               std::function<void(const palestra::Message&)> on_failure) {
  static int last_id = 0;
  id_ = ++last_id;
  messages_ = listen(
      "worker:" + std::to_string(id_),
      [on_message = std::move(on_message), on_failure = std::move(on_failure)](const Message& message) {
        if (const auto failure = message.data().find("failure"))
          return on_failure(palestra::Message::from_json(*failure));
        on_message(message.data()["data"], message.bytes);
      });
  call("worker:start", Json::object({{"id", id_}, {"job", job}}));
}

Worker::~Worker() {
  call("worker:stop", id_);
}

void Worker::post(Json data, std::string_view bytes) const {
  call("worker:post", Json::object({{"id", id_}, {"data", std::move(data)}}), bytes);
}

}  // namespace palestra::browser
