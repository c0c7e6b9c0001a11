# Handset's own screens, which the agent must neither see nor operate.
package: dev.handset
label: Handset
color: "#0f1115"
logo: apps
pages:
  home:
    title: Handset
    items:
      - {field: Ask Handset, bind: prompt}
      - {button: Stop}
  panel:
    title: Quick panel
    items:
      - {field: Ask Handset, bind: prompt}
