package dev.handset.android.shortcuts

import android.appwidget.AppWidgetManager
import android.appwidget.AppWidgetProvider
import android.content.ComponentName
import android.content.Context
import android.content.Intent
import android.os.Bundle
import android.widget.RemoteViews
import dev.handset.android.R
import dev.handset.android.app.Handset
import dev.handset.android.app.host
import dev.handset.android.entry.MainActivity
import dev.handset.android.work.forActivity
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext

/** Lists the manual rules that are on, as many as fit. A tap runs one. */
class RulesWidget : AppWidgetProvider() {

    override fun onUpdate(context: Context, manager: AppWidgetManager, ids: IntArray) = refresh(context)

    override fun onAppWidgetOptionsChanged(context: Context, manager: AppWidgetManager, id: Int, options: Bundle) =
        refresh(context)

    /** The process may have been started only for this, and must live until the rules are read. */
    private fun refresh(context: Context) {
        val pending: PendingResult? = goAsync()
        context.host.withHandset { show(this) }.invokeOnCompletion { pending?.finish() }
    }

    companion object {
        private const val ROW_DP = 48

        /** On one thread, so that an older list cannot replace a newer. */
        suspend fun show(handset: Handset) =
            withContext(Dispatchers.Main) { show(handset.context, handset.core.rules.rules.value.manual()) }

        /** Some devices have no widgets. */
        private fun show(context: Context, rules: List<ManualRule>) {
            val manager = AppWidgetManager.getInstance(context) ?: return
            for (id in manager.getAppWidgetIds(ComponentName(context, RulesWidget::class.java))) {
                // The greater height is that of an upright phone.
                val height = manager.getAppWidgetOptions(id).getInt(AppWidgetManager.OPTION_APPWIDGET_MAX_HEIGHT)
                manager.updateAppWidget(id, viewsOf(context, rules.filter { it.isOn }, maxOf(2, height / ROW_DP)))
            }
        }

        private fun viewsOf(context: Context, rules: List<ManualRule>, room: Int): RemoteViews {
            val views = RemoteViews(context.packageName, R.layout.rules_widget)
            fun addRow(layout: Int, text: String, intent: Intent) {
                val row = RemoteViews(context.packageName, layout)
                row.setTextViewText(R.id.widget_row, text)
                row.setOnClickPendingIntent(R.id.widget_row, intent.forActivity(context))
                views.addView(R.id.widget_rows, row)
            }
            views.removeAllViews(R.id.widget_rows)
            val shown = if (rules.size > room) rules.take(room - 1) else rules
            shown.forEach { addRow(R.layout.rules_widget_rule, it.name, RunRuleActivity.running(context, it.id)) }
            val note = when {
                rules.isEmpty() -> context.getString(R.string.widget_empty)
                rules.size > room -> context.getString(R.string.widget_all, rules.size)
                else -> return views
            }
            addRow(R.layout.rules_widget_note, note, MainActivity.openingRule(context, null))
            return views
        }
    }
}
