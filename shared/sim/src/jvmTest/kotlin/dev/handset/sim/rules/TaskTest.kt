package dev.handset.sim.rules

import dev.handset.capability.Content
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.rules.authoring.RepeatedTask
import dev.handset.rules.authoring.repeated
import dev.handset.rules.authoring.tasks
import dev.handset.schema.parseJson
import dev.handset.sim.DirectCaller
import dev.handset.sim.PhoneState
import dev.handset.sim.appOf
import kotlinx.collections.immutable.toPersistentList

/** Tasks that are really done on the simulated phone, and kept as a conversation would keep them. */
abstract class TaskTest : RuleTest() {
    protected val rows = mutableListOf<Row>()
    protected val onMainDisplay get() = base.copy(shizuku = false)

    /** Its order page is the part that changes from one version to the next. */
    protected fun cafe(order: String = ORDER_PAGE, more: String = "") = appOf(
        """
        package: com.example.cafe
        label: Cafe
        pages:
          menu: {title: Menu, items: [{button: Latte, do: [{effect: cafe.chosen}, {go: order}]}]}
          order: $order
          thanks: {title: Thank you, items: [{text: It is on its way}]}
          $more
        """,
    )

    protected fun atTheCafe(vararg rules: String, order: String = ORDER_PAGE, state: PhoneState = onMainDisplay) =
        given(*rules, state = state, apps = listOf(cafe(order)))

    protected fun task(prompt: String, ending: Ending = Ending.Done, steps: () -> Unit) {
        rows += Row.Prompt(prompt)
        steps()
        rows += Row.TurnEnd(ending)
        core.hub.forget("direct")
    }

    protected fun call(tool: String, args: String = "{}"): String {
        val result = finish { DirectCaller(core.hub).call(tool, parseJson(args)) }
        val text = result.content.filterIsInstance<Content.Text>().joinToString("\n") { it.text }
        rows += Row.Step(tool, args, Row.Step.Result(result.ok, text), details = result.details)
        return text
    }

    protected fun idOf(label: String) =
        call("screen_read").lines().drop(1).last { "\"$label\"" in it }.trim().substringBefore(' ')

    protected fun tap(label: String) = call("screen_tap", """{"id": ${idOf(label)}}""")

    protected fun type(label: String, text: String) = call("screen_type", """{"id": ${idOf(label)}, "text": "$text"}""")

    protected fun open(app: String) = call("app_launch", """{"app": "$app"}""")

    protected fun repeated(number: Int? = null): RepeatedTask = with(Transcript(rows.toPersistentList())) {
        repeated(number?.let { tasks()[it - 1] } ?: tasks().last(), core.hub.index, core.device.apps)
    }

    protected fun orderALatte(): RepeatedTask {
        task("Order a latte with oat milk.") {
            open("Cafe")
            tap("Latte")
            type("Wishes", "oat milk")
            tap("Pay")
        }
        return repeated()
    }

    protected companion object {
        const val ORDER_PAGE =
            "{title: Your order, items: [{field: Name, bind: name}, {field: Wishes, bind: wishes}, " +
                "{text: 'Total: €4'}, {button: Pay, do: [{effect: cafe.paid, with: {wishes: '{wishes}'}}, {go: thanks}]}]}"
    }
}
