// Written by `npm run chart`. In Stately's editor, choose Import in the Code panel and paste this file.
import { createMachine } from "xstate";

export const machine = createMachine({
  "id": "show",
  "type": "parallel",
  "states": {
    "game": {
      "initial": "idle",
      "states": {
        "idle": {
          "id": "idle",
          "on": {
            "START": "#running",
            "BUTTON": {
              "guard": "nobodyPractises",
              "actions": [
                "offerNextGame"
              ]
            },
            "RECOVER": [
              {
                "guard": "gameIsOver",
                "target": "over"
              },
              {
                "target": "#paused",
                "actions": [
                  "pauseForRecovery",
                  "notePause"
                ]
              }
            ]
          }
        },
        "inPlay": {
          "initial": "running",
          "on": {
            "START": {
              "guard": "abandonsTheGame",
              "target": ".running"
            },
            "MOVED": {
              "guard": "gameIsOver",
              "target": "#over"
            },
            "CLOSE": "#idle",
            "PAUSE": {
              "target": ".paused",
              "actions": [
                "pauseAsAsked",
                "notePause"
              ]
            }
          },
          "states": {
            "running": {
              "id": "running",
              "entry": [
                "claimTheRig"
              ],
              "on": {
                "MOVED": {
                  "guard": "gameGoesOn and needsAPause",
                  "target": "paused",
                  "actions": [
                    "pauseForUndo"
                  ]
                },
                "RIG_LOST": {
                  "target": "paused",
                  "actions": [
                    "pauseForRig",
                    "notePause"
                  ]
                },
                "CHECK": {
                  "target": "paused",
                  "actions": [
                    "pauseForHost",
                    "notePause"
                  ]
                }
              }
            },
            "paused": {
              "id": "paused",
              "exit": [
                "forgetPause"
              ],
              "on": {
                "RESUME": {
                  "target": "running",
                  "actions": [
                    "noteResume"
                  ]
                },
                "RIG_BACK": {
                  "guard": "waitsForTheRig",
                  "target": "running",
                  "actions": [
                    "noteResume"
                  ]
                },
                "CHECK": {
                  "guard": "waitsForTheRig",
                  "actions": [
                    "pauseForHost",
                    "notePause"
                  ]
                }
              }
            }
          }
        },
        "over": {
          "id": "over",
          "on": {
            "START": "#running",
            "CLOSE": "idle",
            "MOVED": [
              {
                "guard": "gameGoesOn and needsAPause",
                "target": "#paused",
                "actions": [
                  "pauseForUndo"
                ]
              },
              {
                "guard": "gameGoesOn",
                "target": "#running"
              }
            ]
          }
        }
      }
    },
    "clock": {
      "initial": "free",
      "states": {
        "free": {
          "on": {
            "HOLD": "held"
          }
        },
        "held": {
          "on": {
            "RELEASE": "free"
          }
        }
      }
    },
    "rig": {
      "initial": "game",
      "on": {
        "PRACTISE": {
          "guard": "clockStands",
          "target": ".practice",
          "actions": [
            "showPractice"
          ]
        }
      },
      "states": {
        "game": {
          "on": {
            "CHECK": "check"
          }
        },
        "practice": {
          "exit": [
            "forgetPractice",
            "stopPractice"
          ],
          "on": {
            "PRACTICE_RULED": {
              "actions": [
                "showPractice"
              ]
            },
            "END_PRACTICE": "game",
            "GAME_RUNS": "game",
            "MOVED": "game",
            "CLOSE": "game",
            "CHECK": "check"
          }
        },
        "check": {
          "exit": [
            "stopCheck"
          ],
          "on": {
            "END_CHECK": "game",
            "GAME_RUNS": "game"
          }
        }
      }
    }
  }
});
