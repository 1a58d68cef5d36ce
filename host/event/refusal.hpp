#pragma once

#include "core/common/error.hpp"
#include "core/common/json.hpp"
#include "host/http_message.hpp"

namespace palestra::host {

/// A request that is refused with another status than 400, which any InputError gets.
class Refusal : public InputError {
 public:
  Refusal(int code, Message message) : InputError(std::move(message)), status(code) {}

  int status;
};

inline Response json_response(const Json& json, int status = 200) {
  return {status, "application/json", json.dump()};
}

/// {"error", "text":{"en", "es"}}
inline Response error_response(int status, const Message& message) {
  return json_response(Json::object({{"error", message.english()}, {"text", message.to_json()}}), status);
}

}  // namespace palestra::host
