package dev.handset.session

import dev.handset.capability.Content
import dev.handset.capability.ToolFailure
import dev.handset.engine.EngineFailure
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Usage
import dev.handset.projection.describe
import dev.handset.provider.Price
import dev.handset.rules.AgentRunner
import dev.handset.rules.LONGEST_WAIT
import dev.handset.rules.Running
import dev.handset.rules.StepRun
import dev.handset.schema.parseJsonOrNull
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.serialization.json.JsonPrimitive

/** Runs agent rules as conversations that nobody watches. Afterwards each is an ordinary conversation. */
class UnattendedRuns(
    private val conversations: Conversations,
    private val store: SessionStore,
    private val settings: StateFlow<Settings>,
    private val newId: () -> String,
) : AgentRunner {
    var waitsForNetwork = true

    override suspend fun run(running: Running) {
        if (conversations.isBreakerOpen) return running.fail("The engine keeps failing, so it was not started.")
        val conversation = conversations.open(ID_PREFIX + newId())
        running.update { copy(session = conversation.id) }
        conversation.scope.unattended = running
        try {
            conversation.send(listOf(Content.Text(running.prompt)), reads = listOfNotNull(running.reads))
            withTimeoutOrNull(LONGEST_WAIT) {
                conversation.state.first { !it.isBusy && (it.awaiting == null || !waitsForNetwork) }
            }
        } catch (failure: EngineFailure) {
            running.fail(failure.message)
        } catch (failure: ToolFailure) {
            running.fail(failure.message)
        } finally {
            withContext(NonCancellable) {
                conversation.stop()
                conversation.scope.unattended = null
                conversation.awaitIdle()
                report(conversation, running)
            }
        }
    }

    /** Whether [conversation] is a rule's run, which nobody has gone on with. */
    fun owns(conversation: Conversation) =
        conversation.id.startsWith(ID_PREFIX) && conversation.transcript.value.rows.count { it is Row.Prompt } <= 1

    private fun report(conversation: Conversation, running: Running) {
        val rows = conversation.transcript.value.rows
        val family = rows + store.familyOf(conversation.id).drop(1).flatMap { store.transcriptOf(it).rows }
        val usage = family.filterIsInstance<Row.Reply>().fold(Usage()) { sum, reply -> sum + reply.usage }
        val price = settings.value.priceOf(conversation.options.value.model)
        val steps = family.filterIsInstance<Row.Step>().map { step ->
            val ok = (step.status == Row.Step.Status.Succeeded).takeIf { step.status != Row.Step.Status.Unknown }
            val args = parseJsonOrNull(step.arguments) ?: JsonPrimitive(step.arguments)
            StepRun(step.tool, args, ok, step.result?.text.orEmpty().take(KEPT_CHARS))
        }
        val answer = rows.filterIsInstance<Row.Reply>().lastOrNull()?.text?.take(KEPT_CHARS)
        running.update {
            copy(steps = steps, answer = answer, tokens = usage.tokens(price), costCny = usage.cost(price))
        }
        val ending = rows.filterIsInstance<Row.TurnEnd>().lastOrNull()?.ending
        when {
            ending is Ending.Blocked && running.record.tokens >= running.tokenLimit ->
                running.fail("It reached the rule's budget of ${running.rule.tokenBudget} tokens in 24 hours.")
            ending != null && ending != Ending.Done -> running.fail(ending.describe().orEmpty())
            running.record.missingGrants.isNotEmpty() -> running.fail("The rule does not grant all that it tried.")
        }
    }

    private companion object {
        const val ID_PREFIX = "auto_"
        const val KEPT_CHARS = 500
    }
}

/** As the engine's budgets count them. */
private fun Usage.tokens(price: Price?) =
    input + output + (cacheRead * (price?.takeIf { it.input > 0 }?.run { cacheRead / input } ?: 0.1)).toLong()

private fun Usage.cost(price: Price?) =
    price?.let { (input * it.input + cacheRead * it.cacheRead + output * it.output) / 1e6 } ?: 0.0
