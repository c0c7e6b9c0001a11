package dev.handset.desktop.scenario

import dev.handset.rules.readRule
import dev.handset.scenario.Event
import dev.handset.session.Mode
import dev.handset.sim.FileContent
import dev.handset.sim.PhoneSource
import dev.handset.sim.PhoneState
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.jsonObject
import okio.ByteString.Companion.encodeUtf8
import okio.FileSystem

/** What the user gave a run, in three parts. They change with its meaning, and not with a file's layout. */
@Serializable
data class InputHashes(val prompts: String, val mode: String, val phone: String)

/** The user's side of a run. Whatever else the model sees comes from Handset. */
class UserInputs(
    val hashes: InputHashes,
    /** The messages, and the prompts of rules. */
    val prompts: List<String>,
    val modePrompt: String?,
    /** All that the phone holds or is told, as text. */
    val phoneText: String,
)

fun Case.userInputs(): UserInputs {
    val rulesRead = rules.map { file -> file.readRule { it } }
    val ruleTexts = rulesRead.map { Json.encodeToString(it) }
    val messages = listOfNotNull(scenario.prompt) + scenario.events.mapNotNull { it.prompt }
    // A built-in mode's own words are Handset's.
    val ownMode = mode.takeUnless { it in Mode.BUILT_IN }
    val modeParts = listOf(mode.id, Json.encodeToString(ownMode), "${scenario.permission}", "${scenario.plan}")
    val happenings = scenario.events.map { it.copy(prompt = null) }.filter { it != Event() }
    val phoneParts = phone.ownParts() + ruleTexts + scenario.memories + listOf(
        Json.encodeToString(happenings),
        Json.encodeToString(scenario.person),
        Json.encodeToString(scenario.results),
    )
    return UserInputs(
        hashes = InputHashes(
            prompts = hashOf(messages + ruleTexts),
            mode = hashOf(modeParts),
            phone = hashOf(phoneParts),
        ),
        prompts = messages + rulesRead.mapNotNull { it.action.agent },
        modePrompt = ownMode?.prompt,
        phoneText = phoneParts.joinToString("\n"),
    )
}

/** Only the keys that the file has, since the defaults are Handset's and may change with it. */
private fun PhoneSource.ownParts(): List<String> {
    val keys = Json.encodeToJsonElement(PhoneState.serializer(), state).jsonObject.filterKeys { it in written }
    val contents = files.toSortedMap().map { (path, content) ->
        when (content) {
            is FileContent.Text -> "$path\n${content.text}"
            is FileContent.Copy -> "$path\n${FileSystem.SYSTEM.read(content.source) {
                readByteString()
            }.sha256().hex()}"
        }
    }
    return listOf("${JsonObject(keys)}", Json.encodeToString(ui)) + contents
}

private fun hashOf(parts: List<String>) = Json.encodeToString(parts).encodeUtf8().sha256().hex().take(16)
