package dev.handset.rules.conditions

import dev.handset.device.Permission
import dev.handset.rules.allOfThem
import dev.handset.rules.oneOfThem
import dev.handset.words.Words
import dev.handset.words.words

/** One thing that a condition asks. Its [words] and its [opposite] follow "if". */
internal sealed interface Inquiry {
    val words: Words
    val opposite: Words
    val permission: Permission? get() = null
}

/** [Conditions] as a tree in which each `not` has moved down to the questions, where words can say it. */
internal sealed interface Clause {
    class Single(val question: Inquiry, val isWanted: Boolean) : Clause

    class All(val parts: List<Clause>) : Clause

    class Either(val parts: List<Clause>) : Clause
}

/** [outer] is the window that nested days go by, unless they have their own. */
internal fun Conditions.asClause(outer: DayWindow? = null): Clause {
    val own = if (from == null && to == null) null else DayWindow(from, to)
    val window = own ?: outer
    fun asked(question: Inquiry?, isWanted: Boolean? = true) =
        if (question == null || isWanted == null) null else Clause.Single(question, isWanted)
    return allOf(
        listOfNotNull(
            asked(own),
            asked(days?.let { OnDays(it, window) }),
            asked(if (batteryMin == null && batteryMax == null) null else BatteryWithin(batteryMin, batteryMax)),
            asked(Charging, charging),
            asked(ssid?.let(::OnWifi)),
            asked(bluetoothDevice?.let(::WithDevice)),
            asked(inArea?.let(::InArea)),
            asked(InEvent, inEvent),
            asked(Locked, locked),
            asked(app?.let(::AppInFront)),
            asked(value?.let { equalTo?.let { ValueIs(value, equalTo) } }),
            asked(value?.let { contains?.let { ValueContains(value, contains) } }),
            asked(value?.takeIf { min != null || max != null }?.let { ValueWithin(it, min, max) }),
            not?.asClause(window)?.negated(),
            anyOf?.map { it.asClause(window) }?.let(::eitherOf),
        ),
    )
}

private fun allOf(parts: List<Clause>): Clause = parts.singleOrNull() ?: Clause.All(parts.flatMap { it.demands })

private fun eitherOf(parts: List<Clause>): Clause =
    parts.singleOrNull() ?: Clause.Either(parts.flatMap { if (it is Clause.Either) it.parts else listOf(it) })

private fun Clause.negated(): Clause = when (this) {
    is Clause.Single -> Clause.Single(question, !isWanted)
    is Clause.All -> eitherOf(parts.map { it.negated() })
    is Clause.Either -> allOf(parts.map { it.negated() })
}

/** What must all hold. Each is one line of a run's record. */
internal val Clause.demands: List<Clause> get() = if (this is Clause.All) parts else listOf(this)

internal val Clause.questions: List<Inquiry>
    get() = when (this) {
        is Clause.Single -> listOf(question)
        is Clause.All -> parts.flatMap { it.questions }
        is Clause.Either -> parts.flatMap { it.questions }
    }

/** Null if it hangs on a question that has no [answer]. */
internal fun Clause.holds(answer: (Inquiry) -> Boolean?): Boolean? = when (this) {
    is Clause.Single -> answer(question)?.equals(isWanted)
    is Clause.All -> parts.map { it.holds(answer) }.decidedBy(false)
    is Clause.Either -> parts.map { it.holds(answer) }.decidedBy(true)
}

private fun List<Boolean?>.decidedBy(decisive: Boolean) = when {
    decisive in this -> decisive
    null in this -> null
    else -> !decisive
}

/** The questions without an [answer] that could still decide it. */
internal fun Clause.openQuestions(answer: (Inquiry) -> Boolean?): List<Inquiry> = when {
    holds(answer) != null -> emptyList()
    this is Clause.All -> parts.flatMap { it.openQuestions(answer) }
    this is Clause.Either -> parts.flatMap { it.openQuestions(answer) }
    else -> questions
}

internal fun Clause.inWords(): Words = when (this) {
    is Clause.Single -> if (isWanted) question.words else question.opposite
    is Clause.All -> parts.map { it.inWords() }.allOfThem()
    is Clause.Either -> parts.map { it.inWords() }.oneOfThem()
}

/** One for each thing that must hold. Each follows "if". */
fun Conditions.inWords(): List<Words> = asClause().demands.map { it.inWords() }

val Conditions.permissions: List<Permission> get() = asClause().questions.mapNotNull { it.permission }.distinct()

/** Whether they can never hold without [permission], as they still may through another choice of an `anyOf`. */
fun Conditions.hangOn(permission: Permission): Boolean = asClause().hangsOn(permission)

private fun Clause.hangsOn(permission: Permission): Boolean = when (this) {
    is Clause.Single -> question.permission == permission
    is Clause.All -> parts.any { it.hangsOn(permission) }
    is Clause.Either -> parts.all { it.hangsOn(permission) }
}
