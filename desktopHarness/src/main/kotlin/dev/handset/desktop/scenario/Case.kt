package dev.handset.desktop.scenario

import dev.handset.capability.ENGINE_TOOLS
import dev.handset.desktop.host.onFreshPhone
import dev.handset.rules.readRule
import dev.handset.rules.usesModel
import dev.handset.scenario.Scenario
import dev.handset.schema.Place
import dev.handset.schema.YamlFile
import dev.handset.schema.at
import dev.handset.schema.nearest
import dev.handset.schema.suggest
import dev.handset.session.Mode
import dev.handset.sim.MAX_PHONE_FILE_MIB
import dev.handset.sim.PhoneSource
import dev.handset.sim.PhoneState
import dev.handset.sim.Profile
import dev.handset.sim.readPhoneFile
import dev.handset.sim.withProfile
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import okio.FileSystem
import okio.Path
import okio.Path.Companion.toPath

/** A scenario or one of its variants, with all that it names read and checked. */
data class Case(
    val file: YamlFile,
    val variant: String?,
    val scenario: Scenario,
    val phone: PhoneSource,
    val mode: Mode,
    val rules: List<YamlFile>,
    /** By the index of their event. */
    val changes: Map<Int, PhonePatch>,
    /** The one that it is run on in place of its own phone. */
    val profile: Profile? = null,
) {
    private val stem get() = file.path.name.substringBeforeLast('.')

    val name get() = (scenario.name ?: stem) + variant?.let { " ($it)" }.orEmpty()

    /** A model sees other results on another phone, so a profile has recordings of its own. */
    val recordingFile: Path
        get() {
            val base = listOfNotNull(stem, variant).joinToString(".")
            return file.beside(listOfNotNull(base, profile?.id).joinToString("@") + RECORDING_SUFFIX)
        }

    val needsModel
        get() = scenario.prompt != null || scenario.events.any { it.prompt != null } ||
            rules.any { rule -> rule.readRule { it.usesModel } }

    /** On that kind of phone, with a person who helps unless the file says otherwise. */
    fun on(profile: Profile): Case {
        if (phone.state.profile == profile) return helped()
        val state = phone.state.withProfile(profile, phone.written)
        return helped().copy(phone = PhoneSource(state, phone.files, phone.fingerprint, phone.ui), profile = profile)
    }

    /** Showing a person a switch to tap is no side effect. */
    private fun helped(): Case {
        val helps = scenario.person.helps || file.content.at("person", "helps") == null
        val expect = scenario.expect.copy(allow = scenario.expect.allow + "screen.opened")
        return copy(scenario = scenario.copy(person = scenario.person.copy(helps = helps), expect = expect))
    }
}

const val RECORDING_SUFFIX = ".recording.json"

/** The keys that a file [given] for a phone, with their [checked] values. */
class PhonePatch(private val given: JsonElement, private val checked: PhoneState) {
    fun over(state: PhoneState): PhoneState {
        val base = WHOLE_JSON.encodeToJsonElement(PhoneState.serializer(), state)
        val values = WHOLE_JSON.encodeToJsonElement(PhoneState.serializer(), checked)
        return WHOLE_JSON.decodeFromJsonElement(PhoneState.serializer(), merged(base, values, given))
    }

    private fun merged(base: JsonElement?, values: JsonElement, keys: JsonElement?): JsonElement {
        if (base !is JsonObject || values !is JsonObject || keys !is JsonObject) return values
        return JsonObject(base + keys.mapValues { (key, inner) -> merged(base[key], values[key] ?: JsonNull, inner) })
    }
}

internal val WHOLE_JSON = Json { encodeDefaults = true }

/** The scenario, and then each of its variants. Throws [BadInput] with the file, the line and what is wrong there. */
fun readCases(fileSystem: FileSystem, file: YamlFile): List<Case> = CaseReader(fileSystem, file).read()

private val TOOL_NAMES by lazy { onFreshPhone { core.hub.descriptors.map { it.name } } + ENGINE_TOOLS.map { it.name } }

private class CaseReader(private val fileSystem: FileSystem, private val file: YamlFile) {
    private val scenario = readScenario(file, PHONE_VIEW_SCHEMA)

    fun read(): List<Case> {
        scenario.expect.noCalls.forEachIndexed { index, tool -> checkTool(tool, at("expect", "noCalls", index)) }
        scenario.results.forEachIndexed { index, it -> checkTool(it.tool, at("results", index, "tool")) }
        val phone = phone()
        val base = Case(file, null, scenario, phone, mode(scenario.mode, at("mode")), rules(phone), changes())
        return listOf(base) + scenario.variants.map { (name, variant) ->
            val expect = scenario.expect.let { it.copy(allow = it.allow + variant.allow) }
            // A script belongs to its tools, so one for another mode is not inherited.
            val inherited = scenario.takeIf { variant.mode == null }
            base.copy(
                variant = name,
                scenario = scenario.copy(
                    script = variant.script ?: inherited?.script,
                    decoy = variant.decoy ?: inherited?.decoy,
                    expect = expect,
                ),
                mode = variant.mode?.let { mode(it, at("variants", name, "mode")) } ?: base.mode,
            )
        }
    }

    /** The clock is fixed unless the file sets it, so that every run starts alike. */
    private fun phone(): PhoneSource {
        val base = scenario.phoneFile?.let { readPhoneFile(fileSystem, named(it, at("phoneFile"), MAX_PHONE_FILE_MIB)) }
        if (scenario.phone is JsonPrimitive) file.reject(at("phone"), "phone takes keys. A file goes under phoneFile.")
        val part = file.part(at("phone"))
        val own = readPhoneFile(fileSystem, part)
        val state = PhonePatch(
            JsonObject(part.content as JsonObject - "files"),
            own.state,
        ).over(base?.state ?: PhoneState())
        val apps = base?.ui?.apps.orEmpty() + own.ui.apps
        val written = base?.written.orEmpty() + own.written
        return PhoneSource(
            state = state.withProfile(state.profile, written).copy(
                now = state.now ?: "2027-01-11T08:00",
                zone = state.zone ?: "UTC",
                files = state.files - own.files.keys + own.state.files,
            ),
            files = base?.files.orEmpty() + own.files,
            fingerprint = own.fingerprint,
            ui = (base?.ui?.takeIf { own.state.screen == null } ?: own.ui).copy(apps = apps),
            written = written,
        )
    }

    private fun mode(given: JsonElement?, place: Place): Mode {
        val word = (given as? JsonPrimitive)?.content
        if (word != null && '.' !in word) {
            return Mode.BUILT_IN.find { it.id.equals(word, ignoreCase = true) }
                ?: file.reject(place, "There is no mode \"$word\". ${suggest(word, Mode.BUILT_IN.map { it.id })}")
        }
        val mode = inlineOrNamed(given ?: return Mode.DEFAULT, place).decode(Mode.serializer())
        if (Mode.BUILT_IN.any { it.id == mode.id }) file.reject(place, "${mode.id} is the id of a built-in mode.")
        return mode
    }

    private fun rules(phone: PhoneSource): List<YamlFile> {
        val files = scenario.rules.mapIndexed { index, it -> inlineOrNamed(it, at("rules", index)) }
        if (files.isEmpty()) return files
        val names = onFreshPhone(phone) { files.map { it.readRule(core.ruleCheck::wellFormed).name.lowercase() } }
        names.indices.find { names[it] in names.take(it) }
            ?.let { file.reject(at("rules", it), "An earlier rule has this one's name.") }
        return files
    }

    private fun changes() = scenario.events.withIndex().filter { it.value.change != null }.associate { (index) ->
        val part = file.part(at("events", index, "change"))
        val checked = readPhoneFile(fileSystem, part).state
        (part.content as JsonObject).keys.find { it in FIXED_AT_START }
            ?.let { part.reject(at(it), "$it is set only at the start, under phone.") }
        index to PhonePatch(part.content, checked)
    }

    private fun checkTool(name: String, place: Place) {
        if (name in TOOL_NAMES) return
        val close = nearest(name, TOOL_NAMES)?.let { " Did you mean \"$it\"?" }.orEmpty()
        file.reject(place, "There is no tool \"${name.take(60)}\".$close")
    }

    private fun inlineOrNamed(given: JsonElement, place: Place) =
        if (given is JsonPrimitive) named(given.content, place) else file.part(place)

    private fun named(relative: String, place: Place, limitMiB: Int = YamlFile.LIMIT_MIB): YamlFile {
        val path = file.beside(relative.replace('\\', '/'))
        if (!fileSystem.exists(path)) file.reject(place, "$place names $path, which does not exist.")
        return YamlFile(fileSystem, path, limitMiB)
    }

    private fun at(vararg steps: Any) = Place(steps.toList())

    private companion object {
        val FIXED_AT_START = setOf("profile", "now", "locale", "files", "apps", "sms", "calls")
    }
}

private fun YamlFile.beside(relative: String): Path = (path.parent ?: ".".toPath()) / relative
