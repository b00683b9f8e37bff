// Written by `npm run chart`. In Stately's editor, choose Import in the Code panel and paste this file.
import { createMachine } from "xstate";

export const machine = createMachine({
  "id": "game",
  "initial": "questions",
  "on": {
    "RENAME": {
      "guard": "isASeat",
      "actions": [
        "rename"
      ]
    }
  },
  "states": {
    "questions": {
      "initial": "intro",
      "on": {
        "CORRECT": {
          "guard": "correctionIsPossible and leavesTheQuestionIntact and givesNoPassedSpins",
          "actions": [
            "correct"
          ]
        }
      },
      "states": {
        "intro": {
          "id": "intro",
          "entry": [
            "openWindow"
          ],
          "meta": {
            "offers": [
              "NEXT",
              "OPEN_BOARD"
            ],
            "next": [
              "NEXT",
              "OPEN_BOARD"
            ]
          },
          "on": {
            "NEXT": {
              "guard": "hasAQuestionHalf",
              "target": "nextQuestion"
            },
            "OPEN_BOARD": {
              "guard": "hasNoQuestionHalf",
              "target": "#nextTurn",
              "actions": [
                "giveSpins",
                "fixOrder",
                "restock"
              ]
            }
          }
        },
        "nextQuestion": {
          "id": "nextQuestion",
          "always": [
            {
              "guard": "hasQuestionsLeft",
              "target": "asking"
            },
            {
              "target": "tally"
            }
          ]
        },
        "asking": {
          "initial": "ready",
          "on": {
            "REPLACE_QUESTION": {
              "target": ".ready",
              "actions": [
                "putQuestionAway"
              ]
            }
          },
          "states": {
            "ready": {
              "id": "ready",
              "entry": [
                "openWindow"
              ],
              "meta": {
                "offers": [
                  "SHOW_QUESTION"
                ],
                "next": [
                  "SHOW_QUESTION"
                ]
              },
              "on": {
                "SHOW_QUESTION": {
                  "target": "reading",
                  "actions": [
                    "showQuestion"
                  ]
                },
                "TRIM": {
                  "guard": "trimIsPossible",
                  "target": "#nextQuestion",
                  "actions": [
                    "trim"
                  ]
                }
              }
            },
            "reading": {
              "id": "reading",
              "entry": [
                "openWindow"
              ],
              "meta": {
                "offers": [
                  "OPEN_BUZZERS"
                ],
                "next": [
                  "OPEN_BUZZERS"
                ]
              },
              "on": {
                "OPEN_BUZZERS": [
                  {
                    "guard": "hasBuzzers",
                    "target": "buzzing"
                  },
                  {
                    "target": "picks"
                  }
                ]
              }
            },
            "buzzing": {
              "id": "buzzing",
              "entry": [
                "openWindow"
              ],
              "meta": {
                "awaits": "everyone",
                "offers": [
                  "BUZZ",
                  "TIME_UP"
                ],
                "next": [
                  "TIME_UP"
                ],
                "deadline": "buzz"
              },
              "on": {
                "BUZZ": {
                  "guard": "isStillIn",
                  "target": "answering",
                  "actions": [
                    "takeBuzz"
                  ]
                },
                "TIME_UP": {
                  "guard": "isThisWindow",
                  "target": "picks"
                }
              }
            },
            "answering": {
              "id": "answering",
              "entry": [
                "openWindow"
              ],
              "meta": {
                "awaits": "buzzer",
                "offers": [
                  "ANSWER",
                  "TIME_UP"
                ],
                "next": [
                  "ANSWER"
                ],
                "deadline": "answer"
              },
              "on": {
                "ANSWER": {
                  "guard": "isTheBuzzer",
                  "target": "judging",
                  "actions": [
                    "noteAnswer"
                  ]
                },
                "TIME_UP": {
                  "guard": "isThisWindow",
                  "target": "picks"
                }
              }
            },
            "judging": {
              "id": "judging",
              "entry": [
                "openWindow"
              ],
              "meta": {
                "offers": [
                  "JUDGE"
                ]
              },
              "on": {
                "JUDGE": {
                  "guard": "verdictFits",
                  "target": "picks",
                  "actions": [
                    "judgeAnswer"
                  ]
                }
              }
            },
            "picks": {
              "initial": "picking",
              "on": {
                "JUDGE": {
                  "guard": "verdictFits and hasVerdict",
                  "target": ".picking",
                  "actions": [
                    "judgeAnswer"
                  ]
                }
              },
              "states": {
                "picking": {
                  "id": "picking",
                  "entry": [
                    "openWindow"
                  ],
                  "meta": {
                    "awaits": "pickers",
                    "offers": [
                      "PICK",
                      "TIME_UP"
                    ],
                    "next": [
                      "TIME_UP"
                    ],
                    "deadline": "pick"
                  },
                  "always": {
                    "guard": "allHavePicked",
                    "target": "picked"
                  },
                  "on": {
                    "PICK": {
                      "guard": "isStillIn and hasYetToPick and isAChoice",
                      "actions": [
                        "takePick"
                      ]
                    },
                    "TIME_UP": {
                      "guard": "isThisWindow",
                      "target": "picked"
                    }
                  }
                },
                "picked": {
                  "id": "picked",
                  "entry": [
                    "openWindow"
                  ],
                  "meta": {
                    "offers": [
                      "REVEAL"
                    ],
                    "next": [
                      "REVEAL"
                    ]
                  },
                  "on": {
                    "REVEAL": {
                      "target": "#revealed",
                      "actions": [
                        "awardSpins"
                      ]
                    }
                  }
                }
              }
            }
          }
        },
        "revealed": {
          "id": "revealed",
          "entry": [
            "openWindow"
          ],
          "meta": {
            "offers": [
              "NEXT"
            ],
            "next": [
              "NEXT"
            ]
          },
          "on": {
            "NEXT": {
              "target": "nextQuestion",
              "actions": [
                "putQuestionAway"
              ]
            }
          }
        },
        "tally": {
          "id": "tally",
          "entry": [
            "openWindow"
          ],
          "meta": {
            "offers": [
              "OPEN_BOARD"
            ],
            "next": [
              "OPEN_BOARD"
            ]
          },
          "on": {
            "OPEN_BOARD": {
              "target": "#nextTurn",
              "actions": [
                "giveSpins",
                "fixOrder",
                "restock"
              ]
            },
            "TRIM": {
              "guard": "trimIsPossible",
              "actions": [
                "trim"
              ]
            }
          }
        }
      }
    },
    "board": {
      "initial": "nextTurn",
      "states": {
        "nextTurn": {
          "id": "nextTurn",
          "always": [
            {
              "guard": "everyoneIsOut",
              "target": "#over"
            },
            {
              "guard": "hasSpinsLeft",
              "target": "deciding"
            },
            {
              "guard": "hasAnotherRound",
              "target": "#intro",
              "actions": [
                "beginNextRound"
              ]
            },
            {
              "target": "#over"
            }
          ]
        },
        "deciding": {
          "id": "deciding",
          "entry": [
            "openWindow"
          ],
          "exit": [
            "forgetInterruption"
          ],
          "meta": {
            "awaits": "turn",
            "offers": [
              "PRESS",
              "PASS",
              "WALK_AWAY"
            ],
            "next": [
              "PRESS"
            ],
            "deadline": "decide"
          },
          "on": {
            "PRESS": {
              "guard": "hasTheTurn",
              "target": "spinning"
            },
            "TIME_UP": {
              "guard": "isThisWindow",
              "target": "spinning"
            },
            "PASS": {
              "guard": "hasTheTurn and holdsNoPassedSpins and receiverIsClear",
              "target": "nextTurn",
              "actions": [
                "passSpins"
              ]
            },
            "WALK_AWAY": {
              "guard": "hasTheTurn and isLastPlayerLeft",
              "target": "#over",
              "actions": [
                "lapseSpins"
              ]
            },
            "CORRECT": {
              "guard": "correctionIsPossible",
              "target": "nextTurn",
              "actions": [
                "correct",
                "fillEmptyFaces"
              ]
            },
            "TRIM": {
              "guard": "trimIsPossible",
              "target": "nextTurn",
              "actions": [
                "trim"
              ]
            }
          }
        },
        "spinning": {
          "id": "spinning",
          "entry": [
            "openWindow"
          ],
          "meta": {
            "awaits": "turn",
            "offers": [
              "STOP"
            ],
            "next": [
              "STOP"
            ],
            "deadline": "spin"
          },
          "on": {
            "STOP": {
              "target": "stopped",
              "actions": [
                "stopLight"
              ]
            },
            "INTERRUPT": {
              "target": "deciding",
              "actions": [
                "markInterrupted"
              ]
            }
          }
        },
        "stopped": {
          "always": [
            {
              "guard": "moveHasAPick",
              "target": "moving"
            },
            {
              "guard": "moveHasOneSquare",
              "target": "arrived",
              "actions": [
                "followMove"
              ]
            },
            {
              "target": "arrived"
            }
          ]
        },
        "moving": {
          "id": "moving",
          "entry": [
            "openWindow"
          ],
          "meta": {
            "awaits": "turn",
            "offers": [
              "MOVE",
              "TIME_UP"
            ],
            "deadline": "decide"
          },
          "on": {
            "MOVE": {
              "guard": "hasTheTurn and squareIsOnOffer",
              "target": "arrived",
              "actions": [
                "moveToPick"
              ]
            },
            "TIME_UP": {
              "guard": "isThisWindow",
              "target": "arrived",
              "actions": [
                "moveToBestFace"
              ]
            }
          }
        },
        "arrived": {
          "always": [
            {
              "guard": "mayLoseAWhammy",
              "target": "choosing"
            },
            {
              "target": "landed",
              "actions": [
                "takeFace"
              ]
            }
          ]
        },
        "choosing": {
          "id": "choosing",
          "entry": [
            "openWindow"
          ],
          "meta": {
            "awaits": "turn",
            "offers": [
              "CHOOSE"
            ],
            "deadline": "decide"
          },
          "on": {
            "CHOOSE": {
              "guard": "hasTheTurn",
              "target": "landed",
              "actions": [
                "takeReward"
              ]
            },
            "TIME_UP": {
              "guard": "isThisWindow",
              "target": "landed",
              "actions": [
                "takeCash"
              ]
            }
          }
        },
        "landed": {
          "id": "landed",
          "entry": [
            "openWindow"
          ],
          "meta": {
            "offers": [
              "NEXT"
            ],
            "next": [
              "NEXT"
            ]
          },
          "on": {
            "NEXT": {
              "target": "nextTurn",
              "actions": [
                "restock",
                "clearSpin"
              ]
            },
            "CORRECT": {
              "guard": "correctionIsPossible",
              "target": "nextTurn",
              "actions": [
                "correct",
                "fillEmptyFaces",
                "clearSpin"
              ]
            }
          }
        }
      }
    },
    "over": {
      "id": "over",
      "entry": [
        "openWindow"
      ],
      "on": {
        "CORRECT": {
          "guard": "correctionIsPossible and givesNoPassedSpins and givesNoEarnedSpins",
          "actions": [
            "correct"
          ]
        }
      }
    }
  }
});
