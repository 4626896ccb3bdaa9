id: shop
speakers: [Keeper]
variables: {gold: 0}
scenes:
  shop:
    - keeper: 'You have {gold} gold. Lanterns are *five*.[next]'
    - choice:
        - text: Buy one
          if: gold >= 5
          then:
            - set: gold -= 5
            - event: lantern
          goto: shop
        - Leave
