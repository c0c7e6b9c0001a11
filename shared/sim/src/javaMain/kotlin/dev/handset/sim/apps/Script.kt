package dev.handset.sim.apps

import dev.handset.device.Intent
import dev.handset.schema.asciiRegex
import dev.handset.schema.forSearch
import dev.handset.sim.SimPhone
import dev.handset.sim.effect
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import java.math.BigDecimal

internal const val PHONE = "phone."
private const val APP = "app."
internal const val ERROR = "error"

/** A row's identity in its list. */
internal const val KEY = "key"

private val PLACEHOLDER = asciiRegex("""\{([\w.]+(?: [-+*] [\w.]+)*)\}""")

/** In one pass, so that braces in what a person typed stay text. */
internal fun fill(template: String, valueOf: (String) -> String?): String {
    val name = template.removeSurrounding("{", "}")
    return when {
        '{' !in template -> template
        // The usual label of a row, of which there may be thousands.
        name.isNotEmpty() && name.all { it in 'a'..'z' } -> valueOf(name).orEmpty()
        else -> template.replace(PLACEHOLDER) { found ->
            found.groupValues[1].let { if (' ' in it) calculate(it, valueOf) else valueOf(it).orEmpty() }
        }
    }
}

/** A sum of products, such as `total + price * 2`. What is no number counts as 0. */
private fun calculate(sum: String, valueOf: (String) -> String?): String {
    fun numberOf(name: String) =
        (name.takeIf(NUMBER::matches) ?: valueOf(name)?.trim()?.takeIf(NUMBER::matches))?.toBigDecimal()
            ?: BigDecimal.ZERO
    return sum.replace(" - ", " + -1 * ").split(" + ")
        .sumOf { it.split(" * ").map(::numberOf).reduce(BigDecimal::multiply) }.toPlainString()
}

private val GREATER = asciiRegex("""(\{[^\{\}]+\}|[-\d.]+) > (\{[^\{\}]+\}|[-\d.]+)""")
private val NUMBER = asciiRegex("""-?\d{1,18}(\.\d{1,18})?""")

/** What an app refuses to do. The page shows the message. */
internal class AppError(override val message: String) : Exception(message)

/** The values that one item of the front page can see, and the running of its steps. */
internal class Script(
    private val phone: SimPhone,
    private val app: SimApp,
    private val display: Int,
    private var locals: Values,
) {
    private val tasks = phone.tasks
    private val appValues get() = phone.ui.values[app.packageName] ?: app.values

    fun valueOf(name: String): String = when {
        name.startsWith(PHONE) -> PHONE_VALUES[name]?.get?.invoke(phone)
        name.startsWith(APP) -> appValues[name.removePrefix(APP)]
        else -> locals[name]
    }.orEmpty()

    fun fill(template: String): String = fill(template, ::valueOf)

    fun holds(onlyIf: String?, unless: String?) = onlyIf?.let(::isTrue) != false && unless?.let(::isTrue) != true

    /** One script for each row that [item] is repeated for. */
    fun forEachRow(item: Item): List<Script> {
        val list = item.each ?: return listOf(this)
        val where = fill(item.where)
        val search = fill(item.search).forSearch().trim()
        return listNamed(list).rows(where)
            .filter { row -> where.all { (name, value) -> row[name] == value } }
            .filter { row ->
                search.isEmpty() || row.any { (name, value) -> name != KEY && search in value.forSearch() }
            }
            .map { Script(phone, app, display, if (locals.isEmpty()) it else locals + it) }
    }

    fun set(name: String, value: String) = when {
        name.startsWith(PHONE) -> PHONE_VALUES[name]?.set?.invoke(phone, value) ?: Unit
        name.startsWith(APP) -> phone.changeUi {
            copy(values = values + (app.packageName to appValues + (name.removePrefix(APP) to value)))
        }
        else -> {
            locals = locals + (name to value)
            tasks.changeFront(display) { copy(values = values + (name to value)) }
        }
    }

    fun run(steps: List<Step>) = try {
        if (steps.isNotEmpty()) tasks.changeFront(display) { copy(values = values - ERROR) }
        for (step in steps) if (holds(step.onlyIf, step.unless)) run(step, fill(step.with))
    } catch (error: AppError) {
        set(ERROR, error.message)
    }

    private fun run(step: Step, given: Values) = with(step) {
        go?.let { tasks.open(display, app.packageName, it, locals - ERROR + given) }
        back?.let { tasks.close(display, it) }
        set?.let { fill(it).forEach { (name, value) -> set(name, value) } }
        add?.let { listNamed(it).add(given) }
        update?.let { listNamed(it).update(valueOf(KEY), given) }
        remove?.let { listNamed(it).remove(valueOf(KEY)) }
        effect?.let { phone.apply(effect(it, *(given - "kind").toList().toTypedArray())) }
        launch?.let { phone.apps.start(Intent(Intent.MAIN, fill(it)), display) }
        load?.let { tasks.changeFront(display) { rewound().copy(readyAt = tasks.now + it) } }
        toast?.let { phone.toasts.add(app.packageName, fill(it)) }
        fail?.let { throw AppError(fill(it)) }
    }

    private fun fill(templates: Values): Values = templates.mapValues { fill(it.value) }

    private fun isTrue(condition: String): Boolean {
        GREATER.matchEntire(condition)?.destructured?.let { (left, right) ->
            val (more, less) = listOf(left, right).map { fill(it).trim().takeIf(NUMBER::matches) ?: return false }
            return more.toBigDecimal() > less.toBigDecimal()
        }
        val sides = condition.split(" == ", limit = 2).map(::fill)
        return if (sides.size == 2) sides[0] == sides[1] else sides[0].isNotBlank() && sides[0] != "false"
    }

    private fun listNamed(name: String): Rows = PHONE_LISTS[name]?.invoke(phone) ?: OwnRows(phone, app, name)
}
