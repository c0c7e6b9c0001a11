package dev.handset.ui.settings

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import dev.handset.backup.BackedUp
import dev.handset.backup.Restored
import dev.handset.capability.Group
import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.engine.Spent
import dev.handset.money.Budget
import dev.handset.provider.Model
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.provider.Vendor
import dev.handset.session.Mode
import dev.handset.ui.ShownScreen
import dev.handset.ui.showing
import dev.handset.ui.state.BackupContent
import dev.handset.ui.state.BudgetLimit
import dev.handset.ui.state.BudgetsContent
import dev.handset.ui.state.DayUsage
import dev.handset.ui.state.Destination
import dev.handset.ui.state.EngineLogContent
import dev.handset.ui.state.GrantState
import dev.handset.ui.state.ModeEditorState
import dev.handset.ui.state.ModesContent
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.NeedEvent
import dev.handset.ui.state.PermissionsContent
import dev.handset.ui.state.PlatformSwitchState
import dev.handset.ui.state.ProvidersContent
import dev.handset.ui.state.SelfCheck
import dev.handset.ui.state.SelfCheckContent
import dev.handset.ui.state.SettingContent
import dev.handset.ui.state.SettingState
import dev.handset.ui.state.SettingsEvent
import dev.handset.ui.state.SettingsHomeState
import dev.handset.ui.state.SettingsNote
import dev.handset.ui.state.SettingsPage
import dev.handset.ui.state.ToolsContent
import dev.handset.words.verbatim
import kotlinx.datetime.LocalDate
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertIs

class SettingsScreensTest {
    private var content by mutableStateOf<SettingContent>(BackupContent)
    private var note by mutableStateOf<SettingsNote?>(null)
    private val brief = Mode("brief", "Brief")

    private fun page(first: SettingContent, use: ShownScreen<SettingsEvent>.() -> Unit) {
        content = first
        showing({ SettingScreen(SettingState(content, note), it) }, use)
    }

    @Test
    fun theListLeadsToPagesAndHasThePlatformsSwitches() {
        val switches =
            listOf(PlatformSwitchState("Ball", "", isOn = false), PlatformSwitchState("Tasks", "", isOn = true))
        showing<SettingsEvent>({ SettingsHome(SettingsHomeState(switches), it) }) {
            tapSends("Self-check", NavigationEvent.Go(Destination.Setting(SettingsPage.SelfCheck)))
            tapSends("Tasks", SettingsEvent.SetPlatformSwitch(index = 1, isOn = false))
            tapSends("Notification history", SettingsEvent.SwitchNotificationHistory(isOn = true))
            tapSends("Back", NavigationEvent.Back)
        }
    }

    @Test
    fun providersAreAddedAndOpenedAndHaveADefault() {
        val local = Provider("local", Vendor.Custom, "http://127.0.0.1:1/v1", listOf(Model("small"), Model("large")))
        val none = ProvidersContent(emptyList(), ModelChoice("local", "large"), modelTitles = false)
        page(none) {
            see("No model is connected")
            tapSends("Add a provider", NavigationEvent.Go(Destination.Setup))
            tapSends("Let the model name conversations", SettingsEvent.SwitchModelTitles(true))
            content = none.copy(providers = listOf(local))
            tapSends(local.baseUrl, NavigationEvent.Go(Destination.ProviderDetail("local")))
            tap("Default model")
            tapSends("small", SettingsEvent.SetDefaultModel(ModelChoice("local", "small")))
            tap("More")
            type("Retries", "101")
            see("from 0 to 100")
            seeNo("Save")
            type("Retries", "0")
            tapSends("Save", SettingsEvent.SetRetries(0))
            content = none.copy(providers = listOf(Provider.DEEPSEEK))
            val forAll = SettingsEvent.SetSearchServer(Provider.DEEPSEEK.baseUrl)
            tapSends("Search the web with DeepSeek for every model", forAll)
        }
    }

    @Test
    fun toolGroupsAreSwitched() = page(ToolsContent(setOf(Group.Files))) {
        tapSends("Files", SettingsEvent.SwitchToolGroup(Group.Files, isOn = false))
        tapSends("Browser", SettingsEvent.SwitchToolGroup(Group.Browser, isOn = true))
    }

    @Test
    fun modesLeadToTheEditor() = page(ModesContent(all = listOf(Mode.DEFAULT, brief), own = listOf(brief))) {
        see("Default")
        tapSends("Brief", NavigationEvent.Go(Destination.ModeEditor("brief")))
        tapSends("New mode", NavigationEvent.Go(Destination.ModeEditor(null)))
    }

    @Test
    fun aNewModeNeedsANameThatFits() = showing<SettingsEvent>({ ModeEditor(ModeEditorState(stored = null), it) }) {
        seeNo("Delete")
        seeDisabled("Save")
        type("Name", "x".repeat(61))
        seeDisabled("Save")
        type("Name", " Pirate ")
        tap("Save")
        assertEquals("Pirate", assertIs<SettingsEvent.SaveMode>(sent.single()).mode.name)
    }

    @Test
    fun aStoredModeIsEditedOrDeleted() = showing<SettingsEvent>({ ModeEditor(ModeEditorState(brief), it) }) {
        type("Prompt", "Be brief.")
        tap("Files")
        val edited = brief.copy(prompt = "Be brief.", deviceGroups = Group.entries.toSet() - Group.Files)
        tapSends("Save", SettingsEvent.SaveMode(edited))
        tapSends("Delete", SettingsEvent.DeleteMode("brief"))
    }

    @Test
    fun usageLoads() = page(BudgetsContent(Budget(), usage = null)) {
        see("Loading")
        content = BudgetsContent(Budget(), listOf(DayUsage(LocalDate(2027, 1, 11), Spent(420.0, 0.5, 0.0))))
        see("420 tokens", "2027-01-11")
        seeNo("Loading")
    }

    @Test
    fun aLimitIsSavedOnlyWholeAndAsPeopleTypeIt() = page(BudgetsContent(Budget(dailyTokenLimit = 500), usage = null)) {
        val daily = "Tokens for a day"
        seeNo("Save")
        type(daily, "2")
        see("Save")
        type(daily, "2,0")
        see("Not saved.")
        seeNo("Save")
        assertSent()
        for ((typed, amount) in mapOf("20,000,000" to 20_000_000.0, "３０００ " to 3000.0, "" to null)) {
            type(daily, typed)
            tapSends("Save", SettingsEvent.SetLimit(BudgetLimit.DailyTokens, amount))
        }
        type("Tokens for a conversation", "7")
        tapSends("Save", SettingsEvent.SetLimit(BudgetLimit.ConversationTokens, 7.0))
    }

    @Test
    fun eachPermissionSaysWhatIsInItsWay() {
        val grant = Need.Grant(Permission.Contacts)
        val reconnect = Need.Reconnect(Permission.Accessibility)
        val grants = listOf(
            GrantState(Permission.Calendar, need = null),
            GrantState(Permission.Contacts, grant),
            GrantState(Permission.Accessibility, reconnect),
            GrantState(permission = null, Need.Shizuku),
        )
        page(PermissionsContent(grants)) {
            see("Calendar", "Not allowed", "Android has disconnected it", "Not running")
            seeNo("App info")
            tapSends("Allow", NeedEvent.Meet(grant))
            tapSends("Repair", NeedEvent.Meet(reconnect))
            tapSends("Start", NeedEvent.Meet(Need.Shizuku))
            content = PermissionsContent(grants, restricted = setOf(Permission.Contacts))
            tapSends("App info", NeedEvent.OpenAppInfo)
        }
    }

    @Test
    fun aBackupIsMadeAndRestoredAndSaysHowItWent() = page(BackupContent) {
        tapSends("Back up", SettingsEvent.BackUp())
        note = SettingsNote.BackupMade(BackedUp(conversations = 3, leftOut = listOf(verbatim("Left out: a link."))))
        see("Saved. Conversations: 3")
        see("Left out: a link.")
        type("Passphrase", "horse")
        tapSends("Restore", SettingsEvent.RestoreBackup("horse"))
        tap("Back up")
        see("The two differ.")
        type("The same again, for a new backup", "horse")
        tapSends("Back up", SettingsEvent.BackUp("horse"))
        note = SettingsNote.BackupRestored(Restored(listOf("a"), enterAgain = listOf(verbatim("The key."))))
        see("To enter again:\n• The key.")
    }

    @Test
    fun theSelfCheckLoadsAndOffersToMendWhatCanBe() = page(SelfCheckContent(checks = null)) {
        see("Loading")
        val mendable = SelfCheck("battery", ok = false, "It is optimised.", mend = {})
        val checks = listOf(SelfCheck("node", ok = true, "24"), SelfCheck("disk", ok = false, "It is full."), mendable)
        content = SelfCheckContent(checks)
        see("Node", "Done", "It is full.", "Failed")
        tapSends("Repair", SettingsEvent.MendCheck(mendable))
        tapSends("Restart the engine", SettingsEvent.RestartEngine)
    }

    @Test
    fun theEngineLogLoadsIsEmptyOrShowsItsLines() = page(EngineLogContent(lines = null)) {
        see("Loading")
        content = EngineLogContent(emptyList())
        see("Nothing to report")
        content = EngineLogContent(listOf("First", "Second"))
        see("First\nSecond")
    }
}
