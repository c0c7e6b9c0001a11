# It takes web links, as a phone's browser does. Pages are read with the browser tools.
package: com.android.browser
label: Browser
color: "#1971c2"
logo: globe
system: true
permissions: [android.permission.INTERNET]
opens:
  - {link: "https:", page: tab}
  - {link: "http:", page: tab}
pages:
  tab:
    title: Browser
    items:
      - {field: Address, icon: globe, bind: link}
