#include <clocale>
#include <cwctype>

#ifdef _WIN32
#include <windows.h>
#elif defined(__APPLE__)
#include <xlocale.h>
#endif

#include "core/common/text.hpp"

// A Unicode library would add its tables to the page's download and to what users of the core must link, so
// names are folded here by the C library's letter case and the accents of living alphabets.
namespace palestra {
namespace {

/// Each combining mark is followed by pairs: a small letter that has the mark, and the same without it.
constexpr std::u16string_view accented_letters =
    u"\u0300àaèeìiòoùuǜüѐеѝиầâằăềêồôờơừưỳy\u0301áaéeíióoúuýyćcĺlńnŕrśsźzǘüΐϊάαέεήηίιΰϋόούυώωѓгќкấâắă"
    u"ếêốôớơứư\u0302âaêeîiôoûuĉcĝgĥhĵjŝsŵwŷyậạệẹộọ\u0303ãañnõoĩiũuẫâẵăẽeễêỗôỡơữưỹy\u0304āaēeīiōoūuǖü"
    u"\u0306ăaĕeğgĭiŏoŭuйиўуặạ\u0307ċcėeġgżz\u0308äaëeïiöoüuÿyϊιϋυёеїі\u0309ảaẩâẳăẻeểêỉiỏoổôởơủuửưỷy"
    u"\u030Aåaůu\u030Bőoűu\u030Cčcďděeľlňnřršsťtžzǎaǐiǒoǔuǚü\u031Bơoưu\u0323ạaẹeịiọoợơụuựưỵy\u0326șs"
    u"țt\u0327çcģgķkļlņnŗrşsţt\u0328ąaęeįiųu\u3099がかぎきぐくげけごこざさじしずすぜせぞそだたぢちづつ"
    u"でてどとばはびひぶふべへぼほゔうゞゝガカギキグクゲケゴコザサジシズスゼセゾソダタヂチヅツデテドト"
    u"バハビヒブフベヘボホヴウ\u309Aぱはぴひぷふぺへぽほパハピヒプフペヘポホ";

bool is_mark(char16_t unit) {
  return (unit >= 0x300 && unit < 0x370) || unit == 0x3099 || unit == 0x309A;
}

void append_decomposed(std::string& text, char32_t letter) {
  // A Korean syllable is a number made of its two or three letters.
  if (const char32_t syllable = letter - 0xAC00; syllable < 11172) {
    append_utf8(text, 0x1100 + syllable / 588);
    append_utf8(text, 0x1161 + syllable % 588 / 28);
    if (syllable % 28 > 0) append_utf8(text, 0x11A7 + syllable % 28);
    return;
  }
  char16_t mark = 0;
  for (std::size_t at = 0; letter >= 0x80 && at < accented_letters.size(); at += 2) {
    if (is_mark(accented_letters[at])) mark = accented_letters[at++];
    if (char32_t{accented_letters[at]} != letter) continue;
    append_decomposed(text, accented_letters[at + 1]);
    return append_utf8(text, mark);
  }
  append_utf8(text, letter == U'ς' ? U'σ' : letter);
}

char32_t small_letter(char32_t letter) {
#ifdef _WIN32
  auto unit = static_cast<wchar_t>(letter);
  return letter <= 0xFFFF && CharLowerBuffW(&unit, 1) == 1 ? unit : letter;
#else
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return unicode != nullptr ? towlower_l(letter, unicode) : letter;
#endif
}

}  // namespace

std::string folded_name(std::string_view name) {
  const std::string shown = lower_case(printable(name, SIZE_MAX));
  std::string folded;
  for (std::string_view rest = trim(shown); !rest.empty();)
    append_decomposed(folded, small_letter(take_character(rest)));
  return folded;
}

}  // namespace palestra
