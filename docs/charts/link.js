// Written by `npm run chart`. In Stately's editor, choose Import in the Code panel and paste this file.
import { createMachine } from "xstate";

export const machine = createMachine({
  "id": "link",
  "initial": "searching",
  "on": {
    "CLOSE": ".closed"
  },
  "states": {
    "searching": {
      "initial": "listing",
      "on": {
        "HAND_OVER": {
          "guard": "knowsPortToFlash",
          "target": "flashing"
        }
      },
      "states": {
        "listing": {
          "entry": [
            "listPorts"
          ],
          "on": {
            "LISTED": {
              "target": "#link.searching.choosing",
              "actions": [
                "noteListing"
              ]
            }
          }
        },
        "choosing": {
          "always": [
            {
              "guard": "hasPortToTry",
              "target": "opening"
            },
            {
              "guard": "allSetAside",
              "target": "#link.setAside"
            },
            {
              "target": "waiting"
            }
          ]
        },
        "opening": {
          "entry": [
            "openPort"
          ],
          "on": {
            "OPENED": "#link.greeting",
            "FAILED": {
              "target": "choosing",
              "actions": [
                "noteFailure"
              ]
            }
          }
        },
        "waiting": {
          "entry": [
            "tellNotFound",
            "listPortsLater"
          ],
          "on": {
            "LISTED": {
              "target": "#link.searching.choosing",
              "actions": [
                "noteListing"
              ]
            }
          }
        }
      }
    },
    "greeting": {
      "entry": [
        "greet"
      ],
      "on": {
        "GREETED": [
          {
            "guard": "wiringFits",
            "target": "connected"
          },
          {
            "target": "connected.miswired"
          }
        ],
        "FAILED": [
          {
            "guard": "gaveNoName and failedSoBefore and isStranger",
            "target": "searching.choosing",
            "actions": [
              "closePort",
              "setPortAside"
            ]
          },
          {
            "guard": "gaveNoName and failedSoBefore",
            "target": "searching.choosing",
            "actions": [
              "closePort",
              "restPort"
            ]
          },
          {
            "guard": "needsFlashing",
            "target": "searching.choosing",
            "actions": [
              "closePort",
              "restPort"
            ]
          },
          {
            "target": "searching.choosing",
            "actions": [
              "closePort",
              "noteFailure"
            ]
          }
        ],
        "HAND_OVER": {
          "guard": "knowsPortToFlash",
          "target": "flashing"
        }
      }
    },
    "connected": {
      "entry": [
        "adoptPort"
      ],
      "initial": "settingUp",
      "on": {
        "SET_UP": [
          {
            "guard": "wiringFits",
            "target": ".settingUp"
          },
          {
            "target": ".miswired"
          }
        ],
        "LOST": "lost",
        "HAND_OVER": "flashing"
      },
      "states": {
        "settingUp": {
          "entry": [
            "setUpBoard"
          ],
          "on": {
            "READY": "ready"
          }
        },
        "ready": {
          "entry": [
            "useBoard"
          ]
        },
        "miswired": {
          "entry": [
            "tellMiswired"
          ]
        }
      }
    },
    "lost": {
      "entry": [
        "loseBoard",
        "closePort",
        "listPorts"
      ],
      "on": {
        "LISTED": {
          "target": "#link.searching.choosing",
          "actions": [
            "noteListing"
          ]
        },
        "HAND_OVER": "flashing"
      }
    },
    "setAside": {
      "entry": [
        "tellNotFound",
        "listPortsLater"
      ],
      "on": {
        "LISTED": [
          {
            "guard": "nothingNew",
            "actions": [
              "noteListing",
              "tellNotFound",
              "listPortsLater"
            ]
          },
          {
            "target": "#link.searching.choosing",
            "actions": [
              "noteListing"
            ]
          }
        ],
        "HAND_OVER": {
          "guard": "knowsPortToFlash",
          "target": "flashing"
        }
      }
    },
    "flashing": {
      "entry": [
        "pickPortToFlash",
        "lendBoard",
        "closePort"
      ],
      "on": {
        "HANDED_BACK": {
          "target": "searching",
          "actions": [
            "forgetFailures",
            "tellLooking"
          ]
        }
      }
    },
    "closed": {
      "type": "final",
      "entry": [
        "releaseBoard",
        "closePort"
      ]
    }
  }
});
