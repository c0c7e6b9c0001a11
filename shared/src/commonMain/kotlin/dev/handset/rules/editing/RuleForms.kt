package dev.handset.rules.editing

import dev.handset.capability.ENGINE_TOOLS
import dev.handset.capability.Group
import dev.handset.capability.ServerTools
import dev.handset.capability.Tool
import dev.handset.capability.ToolIndex
import dev.handset.capability.reachesRules
import dev.handset.capability.writesMemory
import dev.handset.rules.Rule
import dev.handset.schema.Place
import dev.handset.words.words

/** All the pages of one draft, and the plain names of the data in its texts. */
data class RuleForm(val top: FormPage, val labels: DataLabels)

/** Lays a draft out as pages, from the types of the rule's language and the schemas of the phone's [tools]. */
class RuleForms(tools: List<Tool>) {
    private val index = ToolIndex(tools)
    private val offered = OfferedTools(tools)

    fun of(draft: RuleDraft, serverTools: ServerTools = emptyMap()): RuleForm =
        with(FormContext(draft, index, offered, serverTools)) { RuleForm(topPage(), data.labels) }
}

/** By name, with the group under which each is listed. */
internal class OfferedTools(tools: List<Tool>) {
    val forSteps: Map<String, Group> = tools.map { it.descriptor }.filterNot { it.reachesRules || it.writesMemory }
        .sortedBy { USUAL_FIRST.indexOf(it.group).takeIf { at -> at >= 0 } ?: USUAL_FIRST.size }
        .associate { it.name to it.group }

    val forAgents: Map<String, Group?> = ENGINE_TOOLS.filter { it.isGrantable }.associate { it.name to null } + forSteps
}

private val USUAL_FIRST = listOf(Group.System, Group.Notifications, Group.Comms, Group.Media, Group.Apps)

/** It is at no key of a rule, since it gathers several. */
private val MORE = placeAt("more")

private val RULE_FIELDS = fieldsOf(
    Rule.serializer().descriptor,
    owner = "rule",
    skip = setOf("trigger", "conditions", "action", "allowedTools", "pinned", "commitments"),
)

private fun FormContext.topPage(): FormPage {
    val (name, settings) = RULE_FIELDS.partition { it.key == "name" }
    val parts = buildList {
        addAll(partsOf(name, Place()))
        add(FormPart.Heading(words("form_when", "When")))
        addAll(triggerParts())
        add(FormPart.Heading(words("form_only_if", "Only if")))
        addAll(conditionParts(placeAt("conditions"), data.ofTriggers, isNeeded = false))
        add(FormPart.Heading(words("form_do", "Do")))
        add(FormPart.ActionKind(draft.usesAgent))
        addAll(if (draft.usesAgent) agentParts() else stepParts(STEPS, isNeeded = true))
        add(FormPart.Heading(words("form_more", "More")))
        val aboutMore = words("form_more_about", "Pause between runs, budget, what it may pay or send")
        add(FormPart.Entry(morePage(settings), aboutMore))
    }
    return FormPage(Place(), words("form_top", "Automation"), parts)
}

private fun FormContext.agentParts(): List<FormPart> = listOf(
    input(FieldSpec("action", "agent", schema = null, isRequired = true), PROMPT, data.ofTriggers),
    FormPart.Note(words("form_agent_about", "Each run needs a model, and costs tokens.")),
    FormPart.Heading(words("form_agent_may", "The agent may")),
) + agentToolParts()

private fun FormContext.morePage(settings: List<FieldSpec>): FormPage {
    val pins = if (draft.usesAgent) emptyList() else stepPinParts()
    val parts = buildList {
        addAll(partsOf(settings, Place()))
        add(FormPart.Heading(words("form_commitments", "Paying, sending and deleting in apps")))
        addAll(commitmentParts())
        if (pins.isNotEmpty()) add(FormPart.Heading(words("form_pins", "Limits on what data may put into steps")))
        addAll(pins)
    }
    return FormPage(MORE, words("form_more_title", "Settings and limits"), parts)
}
