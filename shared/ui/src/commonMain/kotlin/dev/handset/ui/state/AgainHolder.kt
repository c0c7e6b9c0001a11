package dev.handset.ui.state

import dev.handset.core.Core
import dev.handset.rules.Rule
import dev.handset.rules.authoring.repeated
import dev.handset.rules.authoring.tasks
import dev.handset.rules.editing.freeRuleName
import dev.handset.rules.running.OpenHandover
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.schema.BadInput
import dev.handset.schema.InvalidValue
import dev.handset.ui.words.localized
import dev.handset.words.words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.combine

/** Makes a rule of a finished task, and passes on a run that stopped. [startChat] sends a new conversation's prompt. */
internal class AgainHolder(
    private val core: Core,
    private val platform: Platform,
    private val work: Work,
    private val navigate: (NavigationEvent) -> Unit,
    private val startChat: (prompt: String, Attachment) -> Unit,
) {
    private val saving = work.Lane()
    private val shown = MutableStateFlow<AgainState>(AgainState.Reading)
    val state: StateFlow<AgainState> = shown

    /** For as long as its page is open. */
    suspend fun follow(task: Destination.DoAgain) = work.follow {
        val offer = offerFor(task)
        shown.value = offer
        if (offer !is AgainState.Offered) return@follow
        shown.compareAndSet(offer, offer.copy(preview = core.rulePreviews.of(offer.rule, replaces = null)))
    }

    /** So that the next task's page does not begin with this one. */
    fun leave() {
        shown.value = AgainState.Reading
    }

    private suspend fun offerFor(task: Destination.DoAgain): AgainState = try {
        val transcript = core.conversations.open(task.conversation).export()
        val made = transcript.repeated(transcript.tasks().find { task.row in it }, core.hub.index, core.device.apps)
        val names = core.rules.rules.value.map { it.rule.name }
        val name = freeRuleName(made.rule.name) { core.rules.named(it) != null }
        AgainState.Offered(core.ruleCheck.fitToStore(made.rule.copy(name = name)), made.cautions, names)
    } catch (refusal: BadInput) {
        AgainState.Impossible(refusal.words)
    } catch (invalid: InvalidValue) {
        val cause = "cause" to invalid.message.orEmpty()
        AgainState.Impossible(words("again_invalid", "Its steps do not make an automation: {cause}", cause))
    }

    fun offersOf(id: String): StateFeed<RuleOffersState> =
        combine(core.rules.rules, core.automations.changes, core.handovers.changes) { rules, _, _ ->
            val rule = rules.find { it.id == id }?.rule
            val isManual = rule != null && rule.enabled && ManualTrigger in rule.triggers
            work.read {
                listOf(RuleOffersState(id, core.handovers.openFor(id), isManual && platform.homeScreen != null))
            }.firstOrNull() ?: RuleOffersState(id)
        }.startingAs(RuleOffersState(id))

    fun on(event: AgainEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is AgainEvent.KeepAsRule -> keep(event.shown)
            is AgainEvent.ShowKeptRule -> {
                navigate(NavigationEvent.Back)
                navigate(NavigationEvent.Go(Destination.RuleDetail(event.id)))
            }
            is AgainEvent.PinRule -> work.launch { platform.homeScreen?.pin(core.rules.find(event.id)) }
            is AgainEvent.LetAgentFinish -> letAgentFinish(event.shown)
            is AgainEvent.FinishByHand -> work.launch { core.handovers.takeByHand(event.shown) }
            is AgainEvent.LeaveUnfinished -> work.launch { core.handovers.take(event.shown) }
        }
    }

    private fun keep(rule: Rule) = saving.launch {
        // A second tap finds it saved.
        if (shown.value !is AgainState.Offered) return@launch
        val stored = core.rules.save(rule)
        shown.value = AgainState.Kept(stored.id, stored.rule.name, canPin = platform.homeScreen != null)
    }

    private fun letAgentFinish(handover: OpenHandover) = work.launch {
        core.handovers.take(handover)
        val name = words("handover_attachment", "What is done and what is left").localized()
        startChat(handover.request.localized(), Attachment.Briefing(name, handover.briefing))
    }
}
