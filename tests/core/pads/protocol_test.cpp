#include "core/pads/protocol.hpp"

#include "tests/support/testing.hpp"

using namespace palestra;
using namespace palestra::pads;

TEST_CASE("every message of protocol 1 keeps its spelling") {
  for (const std::string text :
       {R"({"type":"claim","force":true})", R"({"type":"release"})", R"({"type":"lights","pattern":"z"})",
        R"({"type":"music","track":"happy"})", R"({"type":"music","track":null})",
        R"({"type":"volume","percent":40})", R"({"type":"port","choice":"COM3"})", R"({"type":"list-ports"})",
        R"({"type":"ping"})"}) {
    CHECK(protocol::encode(protocol::decode_command(text)) == text);
  }
  const std::string status =
      R"({"type":"status","control":"other","board":{"choice":"auto","state":"busy","path":"COM3","detail":"In use",)"
      R"("reports_presses":false},"ports":[{"path":"COM3","name":"Uno","usb_id":"2341:0043","serial_number":"7"}],)"
      R"("audio":true})";
  for (const std::string text : {status.c_str(), R"({"type":"hello","protocol":1,"release":"0.1.0"})",
                                 R"({"type":"pad","pad":"e","down":true})", R"({"type":"pong"})",
                                 R"({"type":"error","message":"No."})"}) {
    CHECK(protocol::encode(protocol::decode_report(text)) == text);
  }
}

TEST_CASE("a bad command is refused by the name of its field") {
  const auto names = [](const char* text, const char* field) {
    return testing::contains(testing::input_error_of([&] { protocol::decode_command(text); }), field);
  };
  CHECK(names(R"({"type":"dance"})", "type"));
  CHECK(names(R"({"type":"lights","pattern":"qq"})", "pattern"));
  CHECK(names(R"({"type":"music","track":"../calm.wav"})", "track"));
  CHECK(names(R"({"type":"volume","percent":101})", "percent"));
}
