package dev.handset.sim

import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Need
import dev.handset.capability.ToolDescriptor
import dev.handset.device.Permission
import dev.handset.policy.Preset
import dev.handset.policy.Risk
import dev.handset.schema.at
import dev.handset.schema.listAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonPrimitive
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** What holds for each tool, whatever its group. */
class EveryToolTest : PhoneTest() {
    private val state = PhoneState(shizuku = false)

    /** The least arguments that pass a schema, unless a pattern or a rule between fields wants more. */
    private fun least(schema: JsonElement?): JsonElement = when (schema.textAt("type")) {
        "object" -> JsonObject(
            schema.listAt("required").map { it.jsonPrimitive.content }
                .associateWith { least(schema.at("properties", it)) },
        )
        "array" -> JsonArray(listOf(least(schema.at("items"))))
        "integer" -> JsonPrimitive(1)
        "boolean" -> JsonPrimitive(true)
        else -> schema.listAt("enum").firstOrNull() ?: JsonPrimitive("a")
    }

    private val particular = mapOf(
        "app_open_link" to """{"url": "sms:1"}""",
        "app_send_intent" to """{"action": "a.b"}""",
        "share_to_app" to """{"text": "a"}""",
        "file_download" to """{"url": "https://a.example/a"}""",
        "screen_tap" to """{"id": 1}""",
        "screen_swipe" to """{"x1": 1, "y1": 1, "x2": 1, "y2": 200}""",
        "sms_send" to """{"to": "110", "text": "a"}""",
        "file_delete" to """{"path": "a"}""",
        "file_move" to """{"from": "a", "to": "b"}""",
        "file_restore" to """{"path": "a"}""",
        "notification_open" to """{"id": "n1"}""",
        "notification_dismiss" to """{"id": "n1"}""",
        "notification_press" to """{"id": "n1", "button": "a"}""",
        "notification_reply" to """{"id": "n1", "text": "a"}""",
        "brightness_set" to """{"percent": 1}""",
        "alarm_set" to """{"time": "7:00"}""",
        "calendar_add" to """{"title": "a", "start": "2027-01-13"}""",
        "calendar_update" to """{"id": "e1", "title": "b"}""",
        "calendar_delete" to """{"id": "e1"}""",
        "contact_save" to """{"name": "a"}""",
        "call_place" to """{"to": "+15550100"}""",
        "calendar_new_event" to """{"title": "a", "start": "2027-01-13"}""",
        "browser_open" to """{"url": "https://a.example"}""",
    )

    private fun forEachTool(state: PhoneState, preset: Preset, check: (ToolDescriptor, args: String) -> Unit) {
        given(state, preset)
        toolsOf(phone).map { it.descriptor }.forEach { check(it, particular[it.name] ?: "${least(it.inputSchema)}") }
        assertEquals(emptyList(), effectKinds)
    }

    @Test
    fun badArgumentsAreNamedAndNobodyIsAsked() = forEachTool(state, Preset.Ask) { tool, _ ->
        assertContains(failure(ErrorCode.InvalidArgs, tool.name, """{"nonsense": 1}"""), "no key \"nonsense\"")
        failure(ErrorCode.InvalidArgs, tool.name, "[]")
        assertEquals(emptyList(), caller.asked)
    }

    @Test
    fun readOnlyRefusesAllButReads() = forEachTool(state, Preset.ReadOnly) { tool, args ->
        val message = call(tool.name, args).error?.message.orEmpty()
        assertEquals(tool.risk != Risk.Read, "This conversation is read-only" in message, "${tool.name}: $message")
    }

    @Test
    fun onAPhoneWithNothingGrantedEachAsksForWhatItDeclares() {
        val bare = PhoneState(denied = Permission.entries.toSet(), shizuku = false, bluetooth = true)
        val more = listOf(
            "file_list" to """{"path": "~"}""",
            "file_read" to """{"path": "/sdcard/a"}""",
            "file_delete" to """{"paths": ["/storage/emulated/0/a"]}""",
            "file_write" to """{"path": "/sdcard/a", "content": "a"}""",
            "app_launch" to """{"app": "com.android.settings", "screen": "agent"}""",
            "app_open_link" to """{"url": "sms:1", "app": "Messages"}""",
            "share_to_app" to """{"files": ["/sdcard/a"]}""",
            "sound_mode" to """{"mode": "silent"}""",
        )
        given(bare)
        // What hand_to_user needs is the user, whom no rule has.
        val each = toolsOf(phone).map { it.descriptor }.filter { it.name != "hand_to_user" }.map { tool ->
            val args = if (tool.name.endsWith("_toggle")) """{"on": false}""" else particular[tool.name]
            tool.name to (args ?: "${least(tool.inputSchema)}")
        }
        val wrong = (each + more).mapNotNull { (name, text) ->
            given(bare)
            val tools = toolsOf(phone)
            val tool = tools.single { it.descriptor.name == name }
            val needs = tool.needs(parseJson(text)).toSet()
            val allowed = needs + tool.mayNeed(parseJson(text))
            val person = Granter(phone)
            caller = callerOf(phone, tools, person)
            val result = call(name, text)
            // Without Shizuku a radio has the user flip its switch, and shows no card for Shizuku.
            val lackedShizuku = name.endsWith("_toggle") && !result.ok
            val asked = person.asked.toSet() + if (lackedShizuku) setOf(Need.Shizuku) else emptySet()
            val isRight = asked.containsAll(needs) && allowed.containsAll(asked)
            if (isRight) null else "$name $text declares $needs and asks for $asked"
        }
        assertEquals(emptyList(), wrong)
    }

    @Test
    fun aLockedPhoneHoldsEachToolThatNeedsTheScreen() =
        forEachTool(state.copy(locked = true), Preset.FullAccess) { tool, args ->
            assertTrue(tool.needsUnlock || tool.group != Group.Screen, tool.name)
            if (tool.needsUnlock) assertContains(failure(ErrorCode.WaitingForUser, tool.name, args), "is locked")
        }
}
