package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.policy.Preset
import dev.handset.schema.parseJson
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals

/** Each field holds its own name, which the card shows before the text that is added. */
class FieldLabelsTest : ScreenTest() {
    private fun at(left: Int, top: Int, right: Int, bottom: Int) = """bounds="[$left,$top][$right,$bottom]""""

    private fun label(text: String, top: Int, left: Int = 40, right: Int = 300, height: Int = 50) =
        """<node class="android.widget.TextView" text="$text" ${at(left, top, right, top + height)}/>"""

    private fun field(name: String, top: Int, left: Int = 40, right: Int = 960, hint: String = "") =
        """<node class="android.widget.EditText" text="$name" hint="$hint" clickable="true" """ +
            "${at(left, top, right, top + 120)}/>"

    private fun found(label: String): String {
        val args = parseJson("""{"field": "$label", "text": "", "append": true}""")
        val summary = finish { caller.call("screen_type", args) }.run { error?.message ?: "$content" }
        return Regex("""Type "(\w+)" into""").find("${caller.asked.lastOrNull()?.summary}")?.groupValues?.get(1)
            ?: summary
    }

    private fun assertFinds(form: List<String>, vararg wanted: Pair<String, String>) =
        wanted.forEach { (label, field) ->
            val root = """<node package="com.example.dump" bounds="[0,0][1000,2000]">${form.joinToString("")}</node>"""
            given(base, Preset.Ask, ui = dumpUi("<hierarchy>$root</hierarchy>"))
            assertEquals(field, found(label), label)
        }

    @Test
    fun aLabelAboveCountsThoughTheFieldHasAHintAndHelpStandsBetween() = assertFinds(
        listOf(
            label("Sign up", 100),
            label("Full name *", 300), field("name", 360, hint = "Jane Doe"), label("As in your passport", 490),
            label("Email (optional):", 600), label("*", 600, left = 310, right = 330), field("mail", 660),
            label("Email again", 850), field("again", 910, hint = "you@example.com"),
        ),
        "Full name" to "name",
        "name" to "name",
        "Email" to "mail",
        "email:" to "mail",
        "Email again *" to "again",
    )

    @Test
    fun labelsBesideAreMatchedByPlaceAndNotByOrder() = assertFinds(
        listOf(
            label("Street:", 335),
            label("City:", 535, right = 150),
            label("Zip:", 535, left = 560, right = 650),
            field("street", 300, left = 320),
            field("city", 500, 160, 540),
            field("zip", 500, left = 660),
        ),
        "Street" to "street",
        "City" to "city",
        "zip" to "zip",
    )

    @Test
    fun aFloatingHintIsItsFields() = assertFinds(
        listOf(
            label("Account", 100),
            field("user", 300),
            label("User name", 305, height = 40),
            """<node class="android.widget.LinearLayout" text="Nickname" ${at(40, 440, 960, 600)}>""",
            field("nick", 460),
            "</node>",
            field("mail", 700, hint = "Enter your email address"),
        ),
        "User name" to "user",
        "Nickname" to "nick",
        "email" to "mail",
    )

    @Test
    fun chineseForms() = assertFinds(
        listOf(
            label("新增地址", 100),
            label("*姓　名：", 335), field("name", 300, left = 320, hint = "请填写收货人"),
            label("手机号", 535, right = 200), label("+86", 535, 210, 300), field("phone", 500, left = 320),
            field("street", 700, hint = "请输入详细地址"),
            label("备注（选填）", 900), field("note", 960),
        ),
        "姓名" to "name",
        "收货人" to "name",
        "手机号：" to "phone",
        "详细地址" to "street",
        "备注" to "note",
    )

    @Test
    fun aPagesTitleNamesNoFieldThatHasAName() {
        val form =
            listOf(label("Message", 200), field("to", 260, hint = "To"), field("body", 500, hint = "Message text"))
        assertFinds(form, "Message" to "body")
        assertContains(failure(ErrorCode.Failed, "screen_type", """{"field": "Subject", "text": "a"}"""), "No field is")
    }
}
