package dev.handset.tools.system

import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Need
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.Unmet
import dev.handset.capability.changing
import dev.handset.capability.failed
import dev.handset.capability.tool
import dev.handset.device.Namespace
import dev.handset.device.SettingsPort
import dev.handset.device.ShizukuPort
import dev.handset.policy.Risk
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.tools.becomes
import dev.handset.tools.quoted
import dev.handset.tools.runOrFail
import dev.handset.tools.word
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.Serializable

private const val KEY = """[A-Za-z0-9_][A-Za-z0-9_.:/-]{0,127}"""
private const val KEY_EXAMPLE = "a setting's name, such as screen_off_timeout"

@Serializable
internal data class GetSetting(
    @Means(Meaning.Setting) val namespace: Namespace,
    @Matches(KEY, KEY_EXAMPLE) @Means(Meaning.Setting) val key: String,
)

internal fun settingGet(settings: SettingsPort) = tool<GetSetting>(
    name = "setting_get",
    group = Group.System,
    risk = Risk.Read,
    description = "Read one Android setting by its name.",
    summary = {
        words("setting_get", "Read the {namespace} setting {key}", "namespace" to it.namespace.word, "key" to it.key)
    },
) { (namespace, key) -> ToolResult(settings.describe(namespace, key)) }

@Serializable
internal data class PutSetting(
    @Means(Meaning.Setting) val namespace: Namespace,
    @Matches(KEY, KEY_EXAMPLE) @Means(Meaning.Setting) val key: String,
    @Length(0, 1000) val value: String,
)

internal fun settingPut(settings: SettingsPort, shizuku: ShizukuPort) = tool<PutSetting>(
    name = "setting_put",
    group = Group.System,
    risk = Risk.Dangerous,
    description = "Write one Android setting. Needs Shizuku. Prefer a tool made for the setting.",
    facts = ToolFacts(
        danger = words("why_setting", "A wrong value can make the phone unsafe or unusable, so it is asked each time."),
        setsValue = true,
        restores = rawSettings(settings, shizuku),
        causes = setOf(Consequence.WifiChange, Consequence.BluetoothChange),
    ),
    summary = {
        words(
            "setting_put",
            "Set the {namespace} setting {key} to {value}",
            "namespace" to it.namespace.word,
            "key" to it.key,
            "value" to quoted(it.value),
        )
    },
) { put ->
    if (!shizuku.connect()) throw Unmet(Need.Shizuku)
    val before = settings.get(put.namespace, put.key)
    changing(rawSettings(settings, shizuku), "${put.namespace.word} ${put.key}") {
        settings.write(put.namespace, put.key, put.value, shizuku)
    }
    val was = before?.let(::quoted) ?: "not set"
    val text = "${settings.describe(put.namespace, put.key)} It was $was (via Shizuku)."
    ToolResult(text, unchanged = before == put.value)
}

@Serializable
internal data class RawSetting(val value: String?)

/** A key is a namespace and a name, with a space between them. */
private fun rawSettings(settings: SettingsPort, shizuku: ShizukuPort) = PhoneSetting(
    kind = "setting",
    states = RawSetting.serializer(),
    name = { words("value_setting", "the setting {key}", "key" to it) },
    shown = { (value) -> value?.let { verbatim(quoted(it)) } ?: words("value_not_set", "not set") },
    get = { RawSetting(settings.get(namespaceIn(it), it.substringAfter(' '))) },
) { key, (value) ->
    if (!shizuku.connect()) throw Unmet(Need.Shizuku)
    settings.write(namespaceIn(key), key.substringAfter(' '), value, shizuku)
}

private fun namespaceIn(key: String) = Namespace.entries.first { it.word == key.substringBefore(' ') }

private suspend fun SettingsPort.write(namespace: Namespace, key: String, value: String?, shizuku: ShizukuPort) {
    when (value) {
        null -> shizuku.runOrFail("settings", "delete", namespace.word, key)
        else -> shizuku.runOrFail("settings", "put", namespace.word, key, value)
    }
    val isKept = becomes { get(namespace, key) == value }
    if (!isKept) failed("The phone did not keep the value. ${describe(namespace, key)}")
}

private fun SettingsPort.describe(namespace: Namespace, key: String) =
    "The ${namespace.word} setting $key is ${get(namespace, key)?.let(::quoted) ?: "not set"}."
