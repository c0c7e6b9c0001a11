package dev.handset.tools.screen

import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.refuse
import dev.handset.capability.wrongArguments
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Trait
import dev.handset.log.ResultDetails
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.tools.judging.COMMITS_DOC
import dev.handset.tools.judging.Judgement
import dev.handset.tools.quoted
import dev.handset.tools.screen.recording.ScreenStep
import dev.handset.tools.screen.recording.recorded
import dev.handset.tools.sentenceOf
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.Serializable

@Serializable
internal data class Type(
    @Doc("Replaces what the field holds. Line breaks stay line breaks.")
    @Length(0, 10_000)
    @Means(Meaning.TypedText)
    val text: String,
    @Doc("The field. Default: the focused or only one.") @Means(Meaning.Id) val id: Int? = null,
    @Doc("Instead of id: its label.") @Length(1, MAX_LABEL) @Means(Meaning.Label) val field: String? = null,
    @Doc("Add to what it holds instead.") @Means(Meaning.Widening) val append: Boolean = false,
    @Doc("Press enter afterwards.") @Means(Meaning.Widening) val submit: Boolean = false,
    @Doc(COMMITS_DOC) @Means(Meaning.Gesture) val commits: Boolean = false,
    @Doc(DISPLAY_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
)

internal fun screenType(screens: Screens) = plannedTool<Type>(
    name = "screen_type",
    group = Group.Screen,
    risk = Risk.Write,
    description = "Type text in any language into a field, and read it back.",
    needsUnlock = true,
    summary = {
        if (it.id != null && it.field != null) wrongArguments("Give id or field, not both.", Mistakes.oneWay, "field")
        onTheScreen(words("screen_type", "Type {text}", "text" to quoted(it.text)))
    },
) { typing ->
    with(screens.view(this, typing.screen)) {
        val screen = lookAtTask()
        if (screen.isOwnApp) refuseOwn()
        val field = fieldFor(screen, typing.id, typing.field)
        val isSecret = field?.role == Role.Password
        if (isSecret && typing.append) invalidArguments("A password cannot be read, so it cannot be added to.")
        val text = (if (typing.append) field?.value.orEmpty() else "") + typing.text.replace("\r\n", "\n")
        val planner = TouchPlanner(this, screen)
        val action = typing.summary(text, field, planner.appName(field?.window))
        val judgement = when {
            typing.submit || typing.commits -> planner.touches.enter(field, text).declared(typing.commits)
            else -> null
        }
        val aim = field?.aimedBy("field", screen::fieldsLabelled)
        planner.plan(field?.window, action, judgement, aim) {
            if (!isSecret) screens.trails.noteTyped(text)
            var isUnsent = false
            val result = act(screen, presses = typing.submit) {
                val ladder = TypingLadder(this, screen, field, text)
                val typed = recorded(field?.let { ScreenStep.Typing(it.node.bounds.centre, text) }) { ladder.climb() }
                if (!typing.submit) return@act typed
                if (field != null && judgement != null && hasRaisedStakes(screen, field, judgement)) {
                    failed("$typed Enter was not pressed, since what it would do has changed. Ask with screen_key.")
                }
                val filled = look(screen)
                val pressed = "$typed Pressed enter (${recorded(ScreenStep.Enter) { ladder.submit() }})"
                isUnsent = field != null && look(filled).saysTheSameAs(filled) && toastsSinceAction(filled).isEmpty()
                hasHadEffect = field != null && !isUnsent
                if (isUnsent) "$pressed, which changed nothing: the text still waits in the field." else "$pressed."
            }
            result.copy(unchanged = result.unchanged || isUnsent).with(ResultDetails(typedSecret = isSecret))
        }.copy(carries = planner.carriedByTyping(field, text))
    }
}

/** The focus and the keyboard aside. */
private fun Screen.saysTheSameAs(other: Screen) =
    isSamePlace(other) && content.map { it.labels to it.value } == other.content.map { it.labels to it.value }

/** Typing can change what Enter does, as when a total or a Pay button appears. */
private fun View.hasRaisedStakes(before: Screen, field: Element, judged: Judgement): Boolean {
    val screen = look(before)
    val now = TouchPlanner(this, screen).touches.enter(screen.byId(before.ids.getValue(field)) ?: return false)
    if (now.isOnlyDoubt) return false
    return judged.isOnlyDoubt || !judged.page.amounts.containsAll(now.page.amounts)
}

/** [held] is all that the field will hold. */
private fun Type.summary(held: String, field: Element?, app: Words): Words {
    val what = if (field?.role == Role.Password) words("typed_password", "a password") else verbatim(quoted(held))
    val where = field?.title ?: words("typed_focused_field", "the focused field")
    return sentenceOf(
        words("screen_type_found", "Type {what} into {where} in {app}", "what" to what, "where" to where, "app" to app),
        if (submit) words("typed_and_enter", " and press enter") else null,
    )
}

/** Null on a screen that shows no elements, where only the keyboard says that there is a field. */
private fun View.fieldFor(screen: Screen, id: Int?, label: String?): Element? {
    val fields = screen.content.filter { it.isField }
    val named = id?.let { find(screen, it) } ?: label?.let { labelled(screen, it) }
    if (named == null) checkStillSeen(screen)
    if (named == null && screen.isBlank) {
        if (screen.hasKeyboard) return null
        val way = when (display) {
            MAIN_DISPLAY -> "Tap the field, and type once the keyboard is open."
            else -> "This display has no keyboard. Use app_launch with screen: main, tap the field, and type there."
        }
        fail(screen, ErrorCode.Failed, "The page hides its fields, so nothing was typed. $way")
    }
    val field = named ?: screen.focusedField ?: fields.singleOrNull()
        ?: refuse(screen, if (fields.isEmpty()) "There is no field" else "Several fields are there and no id was given")
    if (!field.isField) invalidArguments("Element $id, ${field.title}, is not a field.")
    if (Trait.Disabled in field.node.traits) failed("${field.title} is disabled.")
    return field
}

private fun View.labelled(screen: Screen, label: String): Element {
    if (plainLabel(label).isEmpty()) invalidArguments("field must not be blank.")
    val matches = screen.fieldsLabelled(label)
    return matches.singleOrNull() ?: when {
        matches.isEmpty() -> refuse(screen, "No field is labelled ${quoted(label)}")
        else -> refuse(screen, "${quoted(label)} fits fields ${matches.take(20).map(screen.ids::get)} and needs an id")
    }
}
