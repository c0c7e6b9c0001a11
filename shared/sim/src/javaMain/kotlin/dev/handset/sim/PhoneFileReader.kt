package dev.handset.sim

import dev.handset.schema.BadInput
import dev.handset.schema.Place
import dev.handset.schema.RepeatRule
import dev.handset.schema.YamlFile
import dev.handset.schema.dayNamed
import dev.handset.schema.decodeText
import dev.handset.schema.expectedWallTime
import dev.handset.schema.isPhoneRegion
import dev.handset.schema.nearest
import dev.handset.schema.parseWallTime
import dev.handset.schema.readWhole
import dev.handset.schema.suggest
import dev.handset.sim.apps.BUILT_IN_APPS
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.UiState
import dev.handset.sim.apps.readApp
import dev.handset.sim.browser.isHostsKey
import dev.handset.sim.screen.Dump
import dev.handset.sim.screen.MAX_SCREENSHOT_MIB
import dev.handset.sim.screen.emptyDumpFor
import dev.handset.tools.browser.isIpAddress
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.serializer
import okio.Buffer
import okio.FileSystem
import okio.Path
import okio.Path.Companion.toPath
import kotlin.time.Instant

/** Throws [BadInput] with the file, the line and what is wrong there. */
fun readPhoneFile(fileSystem: FileSystem, path: Path) =
    readPhoneFile(fileSystem, YamlFile(fileSystem, path, MAX_PHONE_FILE_MIB))

const val MAX_PHONE_FILE_MIB = 32

fun readPhoneFile(fileSystem: FileSystem, file: YamlFile): PhoneSource = PhoneFileReader(fileSystem, file).read()

private class PhoneFileReader(private val fileSystem: FileSystem, private val file: YamlFile) {
    private val state = file.decode(PhoneState.serializer())
    private val zone by lazy { state.timeZone }

    fun read(): PhoneSource {
        checkZone()
        check(state.region?.let { isPhoneRegion(it.uppercase()) } != false, "region") {
            "must be a country's code such as DE or GB, not \"${state.region}\""
        }
        check(state.sims.count { it.default } <= 1, "sims") { "can have only one default" }
        checkTime(state.now, "now")
        state.calls.forEachIndexed { index, call -> checkTime(call.at, "calls", index, "at") }
        state.sms.forEachIndexed { index, sms ->
            check((sms.from == null) != (sms.to == null), "sms", index) { "needs either from or to" }
            checkTime(sms.at, "sms", index, "at")
        }
        state.calendar.forEachIndexed(::checkEvent)
        checkIds("calendar", state.calendar.map { it.id })
        checkIds("contacts", state.contacts.map { it.id })
        state.timers.forEachIndexed { index, timer -> checkTime(timer.ends, "timers", index, "ends") }
        state.alarms.forEachIndexed { index, alarm ->
            checkTime(alarm.skips, "alarms", index, "skips")
            alarm.days.forEachIndexed { position, day ->
                check(dayNamed(day) != null, "alarms", index, "days", position) {
                    "must be a day such as mon or Monday, not \"$day\""
                }
            }
        }
        state.notifications.forEachIndexed { index, it -> checkTime(it.at, "notifications", index, "at") }
        for ((url, page) in state.pages) page.problemAt(url)?.let { reject("pages", url) { "$it." } }
        checkHosts()
        val files = state.files.mapValues { (path, spec) -> content(path, spec) }
        val ui = readUi()
        // A changed app or dump makes it another phone, as a changed phone file does.
        val extras = if (ui == UiState()) "" else Json.encodeToString(ui)
        val bytes = file.bytes
        val fingerprint = lazy { Buffer().write(bytes).writeUtf8(extras).sha256().hex() }
        val dates = state.files.filterValues { it.modified != null }.mapValues { SimFile(modified = it.value.modified) }
        val written = (file.content as? JsonObject)?.keys.orEmpty()
        val start = state.withProfile(state.profile, written).copy(files = dates)
        return PhoneSource(start, files, fingerprint, ui, written)
    }

    private fun checkEvent(index: Int, event: SimEvent) {
        val start = checkTime(event.start, "calendar", index, "start")
        val end = checkTime(event.end, "calendar", index, "end")
        check(start == null || end == null || end > start, "calendar", index, "end") { "must be later than the start" }
        check(event.rule == null || event.repeat == null, "calendar", index) { "takes either repeat or rule" }
        val isRule = start == null || event.rule?.let { RepeatRule(it).starts(start, zone) != null } != false
        check(isRule, "calendar", index, "rule") { "must be an RRULE such as FREQ=WEEKLY;BYDAY=MO,TH" }
        check(event.zone?.let { it in TimeZone.availableZoneIds } != false, "calendar", index, "zone") {
            "must be a time zone such as Europe/Berlin"
        }
        event.skip.forEachIndexed { position, day -> checkTime(day, "calendar", index, "skip", position) }
        checkTime(event.was, "calendar", index, "was")
        check((event.series == null) == (event.was == null), "calendar", index) { "needs both series and was" }
        val series = event.series ?: return
        check(state.calendar.any { it.id == series && (it.repeat ?: it.rule) != null }, "calendar", index, "series") {
            "must be the id of a repeating event"
        }
    }

    private fun checkIds(list: String, ids: List<Int?>) {
        val seen = HashSet<Int>()
        ids.forEachIndexed { index, id -> check(id == null || seen.add(id), list, index, "id") { "is given twice" } }
    }

    private fun readUi(): UiState {
        val apps = state.apps.mapIndexed { index, path -> readApp(YamlFile(fileSystem, existing(path, "apps", index))) }
        val screen = state.screen ?: return UiState(apps)
        val dump = screen.dump
        val front = screen.app
        check(dump == null || front == null, "screen") { "takes either dump or app" }
        check(screen.page == null || front != null, "screen") { "needs app for a page" }
        check(screen.picture == null || front == null, "screen") { "takes either picture or app" }
        if (screen.picture != null) return withPicture(UiState(apps), screen.picture, dump)
        if (dump != null) return withDump(UiState(apps), existing(dump, "screen", "dump"))
        if (front == null) return UiState(apps)
        val installed = (BUILT_IN_APPS + apps).associateBy { it.packageName }
        val pages = installed[front]?.pages
            ?: reject("screen", "app") { "names no app. ${suggest(front, installed.keys.toList())}" }
        val name = screen.page ?: pages.keys.first()
        val page = pages[name] ?: reject("screen", "page") { "names no page. ${suggest(name, pages.keys.toList())}" }
        return UiState(apps, main = listOf(OpenPage(front, name, page.values)))
    }

    private fun withPicture(ui: UiState, picture: String, dump: String?): UiState {
        val path = existing(picture, "screen", "picture")
        val content = fileSystem.readWhole(path, MAX_SCREENSHOT_MIB)
        val empty = try {
            emptyDumpFor(content)
        } catch (bad: BadInput) {
            reject("screen", "picture") { "names $path, which ${bad.message}." }
        }
        val shown = ui.copy(picture = "${fileSystem.canonicalize(path)}")
        if (dump != null) return withDump(shown, existing(dump, "screen", "dump"))
        return shown.copy(dump = empty, main = listOf(OpenPage(Dump(empty).packageName, OpenPage.DUMP)))
    }

    private fun withDump(ui: UiState, path: Path): UiState {
        val xml = fileSystem.readWhole(path, limitMiB = 4).decodeText()
        val app = try {
            Dump(xml).packageName
        } catch (bad: BadInput) {
            reject("screen", "dump") { "names $path, which ${bad.message}." }
        }
        return ui.copy(dump = xml, main = listOf(OpenPage(app, OpenPage.DUMP)))
    }

    private fun checkHosts() {
        for ((name, addresses) in state.hosts) {
            check(isHostsKey(name), "hosts", name) { "must be * or a name in lower-case ASCII, such as shop.example" }
            addresses.forEachIndexed { index, address ->
                check(isIpAddress(address), "hosts", name, index) { "must be an IP address, not \"$address\"" }
            }
        }
    }

    private fun checkZone() {
        val zone = state.zone ?: return
        check(zone in TimeZone.availableZoneIds, "zone") {
            val close = nearest(zone, TimeZone.availableZoneIds) ?: "Europe/Berlin"
            "must be a time zone such as $close, not \"$zone\""
        }
    }

    private fun checkTime(text: String?, vararg place: Any): Instant? = text?.let {
        parseWallTime(it, zone) ?: reject(*place) { "must be ${expectedWallTime(it)}." }
    }

    private fun content(path: String, spec: SimFile): FileContent {
        val isPlain =
            path.startsWith("/") && path.drop(1).split('/').none { it in listOf("", ".", "..") || '\u0000' in it }
        check(isPlain, "files", path) { "must be an absolute path to a file, such as /sdcard/Download/note.txt" }
        check(state.files.keys.none { it.startsWith("$path/") }, "files", path) { "is both a file and a folder" }
        check((spec.text == null) != (spec.from == null), "files", path) { "needs either text or from" }
        checkTime(spec.modified, "files", path, "modified")
        return spec.from?.let { FileContent.Copy(existing(it, "files", path, "from")) }
            ?: FileContent.Text(spec.text.orEmpty())
    }

    private fun existing(relative: String, vararg place: Any): Path {
        val path = (file.path.parent ?: ".".toPath()) / relative.replace('\\', '/')
        check(fileSystem.exists(path) && fileSystem.metadata(fileSystem.canonicalize(path)).isRegularFile, *place) {
            "names $path, which is not a file"
        }
        return path
    }

    private fun check(holds: Boolean, vararg steps: Any, complaint: () -> String) {
        if (!holds) reject(*steps) { "${complaint()}." }
    }

    private fun reject(vararg steps: Any, complaint: () -> String): Nothing =
        Place(steps.toList()).let { file.reject(it, "$it ${complaint()}") }
}

val PhoneState.timeZone get() = zone?.let(TimeZone::of) ?: TimeZone.currentSystemDefault()
