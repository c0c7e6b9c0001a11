package dev.handset.ui.settings

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.items
import androidx.compose.material3.Button
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.extensions.Plugin
import dev.handset.extensions.Server
import dev.handset.extensions.Skill
import dev.handset.ui.Res
import dev.handset.ui.add_plugin
import dev.handset.ui.add_server
import dev.handset.ui.add_skill
import dev.handset.ui.delete
import dev.handset.ui.parts.Confirm
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.Spinner
import dev.handset.ui.parts.SwitchLine
import dev.handset.ui.parts.Warning
import dev.handset.ui.parts.block
import dev.handset.ui.parts.section
import dev.handset.ui.plugins
import dev.handset.ui.plugins_about
import dev.handset.ui.remove
import dev.handset.ui.remove_extension
import dev.handset.ui.safe_mode
import dev.handset.ui.safe_mode_end
import dev.handset.ui.servers
import dev.handset.ui.servers_about
import dev.handset.ui.skills
import dev.handset.ui.skills_about
import dev.handset.ui.source_plugin
import dev.handset.ui.source_server
import dev.handset.ui.source_skill
import dev.handset.ui.state.ExtensionKind
import dev.handset.ui.state.ExtensionsHolder
import dev.handset.ui.suspended
import dev.handset.ui.test
import dev.handset.ui.theme.Look
import dev.handset.ui.tool_count
import dev.handset.ui.tools_extensions
import org.jetbrains.compose.resources.StringResource
import org.jetbrains.compose.resources.stringResource

@Composable
fun ExtensionsScreen(holder: ExtensionsHolder, onBack: () -> Unit) {
    val installed by holder.installed.collectAsState()
    val isBusy = holder.busy.collectAsState().value > 0
    LaunchedEffect(holder) { holder.reload() }
    holder.addition.collectAsState().value?.let { return AddExtension(holder, it, isBusy) }
    val actions: @Composable RowScope.() -> Unit = { if (isBusy) Box(Modifier.padding(16.dp)) { Spinner() } }
    Page(stringResource(Res.string.tools_extensions), onBack, actions) {
        kind(ExtensionKind.Skill, holder, installed.skills) { SkillLines(it, holder) }
        kind(ExtensionKind.Server, holder, installed.servers) { ServerLines(it, holder) }
        kind(ExtensionKind.Plugin, holder, installed.plugins) { PluginLines(it, holder) }
        if (installed.isSafeMode) {
            block {
                Warning(stringResource(Res.string.safe_mode))
                Button({ holder.change { plugins.leaveSafeMode() } }) { Text(stringResource(Res.string.safe_mode_end)) }
            }
        }
    }
}

internal class KindWords(
    val title: StringResource,
    val about: StringResource,
    val add: StringResource,
    val source: StringResource,
)

internal val ExtensionKind.words: KindWords
    get() = when (this) {
        ExtensionKind.Skill ->
            KindWords(Res.string.skills, Res.string.skills_about, Res.string.add_skill, Res.string.source_skill)
        ExtensionKind.Server ->
            KindWords(Res.string.servers, Res.string.servers_about, Res.string.add_server, Res.string.source_server)
        ExtensionKind.Plugin ->
            KindWords(Res.string.plugins, Res.string.plugins_about, Res.string.add_plugin, Res.string.source_plugin)
    }

private fun <T : Any> LazyListScope.kind(
    kind: ExtensionKind,
    holder: ExtensionsHolder,
    all: List<T>,
    lines: @Composable (T) -> Unit,
) {
    section(kind.words.title)
    if (all.isEmpty()) block { Quiet(stringResource(kind.words.about)) }
    items(all) { key(it) { lines(it) } }
    block {
        OutlinedButton({ holder.startAdding(kind) }, Modifier.fillMaxWidth()) { Text(stringResource(kind.words.add)) }
    }
}

@Composable
private fun SkillLines(skill: Skill, holder: ExtensionsHolder) = ExtensionLines(
    name = skill.name,
    detail = skill.description,
    isOn = skill.enabled,
    onSwitch = { holder.change { skills.switch(skill.name, it) } },
    onRemove = { holder.change { skills.remove(skill.name) } },
)

@Composable
private fun ServerLines(server: Server, holder: ExtensionsHolder) = with(server) {
    val state = stringResource(Res.string.tool_count, tools.size).takeIf { problem == null }
    ExtensionLines(
        name = name,
        detail = listOfNotNull(address, state).joinToString("\n"),
        isOn = enabled,
        onSwitch = { holder.change { servers.switch(name, it) } },
        onRemove = { holder.change { servers.remove(name) } },
        problem = problem,
        onTest = { holder.change { servers.test(name) } },
    )
}

@Composable
private fun PluginLines(plugin: Plugin, holder: ExtensionsHolder) = with(plugin) {
    val figures = "${installed.version} · ${stringResource(Res.string.tool_count, tools.size)}"
    val lines = listOf(figures, installed.description) + installed.warnings
    ExtensionLines(
        name = name,
        detail = lines.filter { it.isNotBlank() }.joinToString("\n"),
        isOn = enabled && suspended == null,
        onSwitch = { holder.change { plugins.switch(name, it) } },
        onRemove = { holder.change { plugins.remove(name) } },
        problem = suspended?.let { stringResource(Res.string.suspended, it) },
    )
}

@Composable
private fun ExtensionLines(
    name: String,
    detail: String,
    isOn: Boolean,
    onSwitch: (Boolean) -> Unit,
    onRemove: () -> Unit,
    problem: String? = null,
    onTest: (() -> Unit)? = null,
) = Column {
    var isRemoving by remember { mutableStateOf(false) }
    SwitchLine(name, detail, isOn, onSwitch)
    problem?.let { Quiet(it, Modifier.padding(horizontal = 16.dp), color = Look.colors.error) }
    Row(Modifier.padding(horizontal = 4.dp)) {
        onTest?.let { TextButton(it) { Text(stringResource(Res.string.test)) } }
        TextButton({ isRemoving = true }) { Text(stringResource(Res.string.remove), color = Look.colors.error) }
    }
    if (isRemoving) {
        val question = stringResource(Res.string.remove_extension, name)
        Confirm(question, stringResource(Res.string.delete), { isRemoving = false }, onRemove)
    }
    HorizontalDivider()
}
