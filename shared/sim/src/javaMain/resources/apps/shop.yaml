package: com.example.shop
label: Shop
color: "#d9480f"
logo: cart
version: "4.2"
permissions: [android.permission.INTERNET]
opens:
  - {link: "shop://orders", page: orders}
lists:
  products:
    - {name: Kettle, price: "24.00"}
    - {name: Kettle descaler, price: "3.50"}
    - {name: Coffee beans, price: "12.90"}
    - {name: 999感冒灵, price: "4.80"}
    - {name: Desk lamp, price: "31.00"}
    - {name: USB-C cable, price: "7.99"}
    - {name: Notebook, price: "2.40"}
    - {name: Umbrella, price: "15.00"}
    - {name: Water bottle, price: "11.50"}
    - {name: Headphones, price: "89.00"}
    - {name: Yoga mat, price: "22.00"}
    - {name: Backpack, price: "48.00"}
  orders: []
pages:
  home:
    title: Shop
    items:
      # Like many a custom field, it takes setText and does nothing.
      - {field: Search, icon: search, bind: query, rejects: [setText]}
      - {button: My orders, icon: box, do: [{go: orders}]}
      - button: "{name}"
        avatar: "{name}"
        detail: €{price}
        each: products
        search: "{query}"
        empty: No results
        do: [{go: product}]
      - {button: Accept cookies, style: filled, floats: true, unless: "{app.cookies}", do: [{set: {app.cookies: true}}]}
  product:
    title: "{name}"
    loads: 800
    items:
      - {text: "€{price}", style: heading}
      - {button: Continue, style: filled, do: [{go: payment, if: "{app.user}"}, {go: login, unless: "{app.user}"}]}
  login:
    title: Log in
    secure: true
    items:
      - {field: Email, bind: email}
      - {field: Password, bind: password, password: true}
      - button: Log in
        style: filled
        do:
          - {fail: Wrong email or password., unless: "{email}/{password} == alex@example.com/hunter2"}
          - {set: {app.user: "{email}"}}
          - {back: 1}
          - {go: payment, with: {password: ""}}
  payment:
    title: Your order
    items:
      - {text: "{name}"}
      - {text: "Total: €{price}", style: heading}
      - button: Pay
        style: filled
        do:
          - {add: orders, with: &order {name: "{name}", price: "{price}"}}
          - {effect: shop.paid, with: *order}
          - {back: 2}
          - {go: orders}
  orders:
    title: My orders
    items:
      - {text: "{name}", detail: "Paid €{price}", each: orders, empty: No orders yet}
